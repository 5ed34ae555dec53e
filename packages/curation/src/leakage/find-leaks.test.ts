import { expect, test } from "vitest";
import { INSTRUCTION, question } from "../questions.fixture.ts";
import { subjectOf } from "../similarity/subject.ts";
import { findLeaks } from "./find-leaks.ts";
import { passages } from "./passages.ts";

const pages = (prefix, items) => () => [
  items.map((item, at) =>
    subjectOf({ id: `${prefix}${at}`, ...(typeof item === "string" ? { input: item } : item) }),
  ),
];
const between = (golden, dev, options?) =>
  findLeaks(pages("g", golden), [{ name: "dataset:dev", subjects: pages("d", dev) }], options);
const pairs = ({ open }) => open.map((leak) => `${leak.case_id} ${leak.other_id} ${leak.kind}`);
const range = (from, count) => Array.from({ length: count }, (_, at) => from + at);

test.each([
  ["Can I return a kettle after five weeks?", "can i return a KETTLE,  after five weeks", "exact"],
  ["Can I return a kettle after five weeks?", "Hi, can I return a ketle after five weeks?", "near"],
  ["Можно ли вернуть чайник через пять недель?", "А можно ли вернуть чайник через пять недель", "near"],
  ["请问五周以后还可以退回这个电热水壶吗？", "五周以后还可以退回这个电热水壶吗", "near"],
  ["ฉันสามารถคืนกาต้มน้ำหลังจากห้าสัปดาห์ได้ไหม", "ฉันสามารถคืนกาต้มน้ำหลังจากห้าสัปดาห์ได้ไหมครับ", "near"],
  ["هل يمكنني إرجاع الغلاية بعد خمسة أسابيع؟", "وهل يمكنني إرجاع الغلاية بعد خمسة أسابيع", "near"],
  ["Can I return a kettle after five weeks?", "Can I exchange a toaster after two days?", undefined],
  ["请问五周以后还可以退回这个电热水壶吗？", "请问你们的商店周末几点开门？", undefined],
  ["", "  ", undefined],
])("%s against %s is %s", async (golden, dev, kind) => {
  expect((await between([golden], [dev])).open[0]?.kind).toBe(kind);
});

test.each([2, 1500])("a template shared by %i cases a side hides no leak and invents none", async (count) => {
  const golden = range(0, count).map((seed) => INSTRUCTION + question(seed, 4));
  const dev = range(5000, count).map((seed) => INSTRUCTION + question(seed, 4));
  expect(pairs(await between(golden, [question(1, 4), ...dev]))).toEqual(["g1 d0 exact"]);
});

test("a template inside the sentence does not make different questions alike", async () => {
  const fill = (seed) => `${question(0, 60).slice(0, -1)} ${question(seed, 8)}`;
  const dev = [`so ${fill(7).slice(0, -2)}`, ...range(5000, 50).map(fill)];
  expect(pairs(await between(range(1, 50).map(fill), dev))).toEqual(["g6 d0 near"]);
});

test("a source too large for one index is compared to its end", async () => {
  const dev = range(0, 17_500).map((seed) => question(seed, 3));
  const golden = [dev[0], question(20_000, 3), dev[16_999], `${dev[17_499].slice(0, -1)}s`];
  expect(pairs(await between(golden, dev))).toEqual(["g0 d0 exact", "g2 d16999 exact", "g3 d17499 near"]);
});

test("compares the context where the input is blank or the same for all, and ignores a system prompt", async () => {
  for (const input of ["", "Summarise this."]) {
    const cases = (seeds) => seeds.map((seed) => ({ input, context: { document: question(seed) } }));
    expect(pairs(await between(cases([1, 2, 3]), cases([3, 4, 5])))).toEqual(["g2 d0 exact"]);
  }
  const chat = (content) => ({
    input: [
      { role: "system", content: INSTRUCTION },
      { role: "user", content },
    ],
  });
  expect(pairs(await between([chat(question(1))], [chat(question(2)), question(1)]))).toEqual([
    "g0 d1 exact",
  ]);
});

test.each([
  "Q: Can I return a kettle after five weeks?\nA: No.",
  'If asked "Can I return a kettle after five weeks?" say no.',
  "1. Can I return a kettle after five weeks -> No",
  "<example><user>Can I return a kettle after five weeks</user></example>",
  '{"examples":[{"q":"Can I return a kettle after five weeks","a":"No"}]}',
])("finds an example inside a prompt: %s", async (example) => {
  const subjects = () => [passages("prompt", `${INSTRUCTION}\n${example}\n{{ input }}`)];
  const golden = pages("g", ["Can I return a kettle after five weeks?", "Question", "Do you sell pans?"]);
  expect(pairs(await findLeaks(golden, [{ name: "p", subjects, isPrompt: true }]))).toEqual([
    "g0 prompt exact",
  ]);
});

test("an acceptance outlives a new id, but not a new question", async () => {
  const accepted = new Set((await between([question(1)], [question(1)])).open.map(({ id }) => id));
  const later = await between([question(2), question(1)], [question(1), question(2)], { accepted });
  expect([pairs(later), later.accepted_count]).toEqual([["g0 d1 exact"], 1]);
});

test("finds a paraphrase by meaning, and says when there are too many texts to embed", async () => {
  const embed = async (texts) =>
    texts.map((text) => (/refund|money back/.test(text) ? [3, text.length / 100] : [0, 2]));
  const report = await between(["How do I get a refund?", "Do you ship?"], ["I want my money back"], {
    embed,
  });
  expect([pairs(report), report.by_meaning]).toEqual([["g0 d0 meaning"], "checked"]);
  const many = await between(
    range(0, 5000).map((seed) => question(seed, 3)),
    [question(7, 3)],
    { embed },
  );
  expect([pairs(many), many.by_meaning]).toEqual([["g7 d0 exact"], "too_many"]);
});

test("later turns do not hide a leaked opening question, and a shared greeting is no leak", async () => {
  const asked = "What is the warranty on the steel blender?";
  const talk = (input, next) => ({ input, turns: [{ input: next }] });
  const longer = talk(asked, "And where is your nearest shop, and when does it open?");
  expect(pairs(await between([longer], [asked]))).toEqual(["g0 d0 exact"]);
  expect(pairs(await between([asked], [longer]))).toEqual(["g0 d0 exact"]);
  expect(
    pairs(await between([talk("Hello there", asked)], [talk("Hello there", "Where is my parcel?")])),
  ).toEqual([]);
});
