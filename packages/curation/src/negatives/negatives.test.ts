import { scoreAnswer } from "@flipgate/checks";
import { Case, frozenChunks } from "@flipgate/schema";
import { expect, test } from "vitest";
import { question } from "../questions.fixture.ts";
import { makeNegatives, NEGATIVE_KINDS } from "./negatives.ts";

const kettle = {
  id: "kettle",
  category: "returns",
  input: "Can I return a kettle after five weeks?",
  context: {
    store: "eu",
    chunks: [{ id: "returns", text: "Returns are accepted for 30 days after delivery." }],
  },
  expect: { must_include: ["30 days"], must_not_include: ["guaranteed"] },
};
const make = (kind, item = kettle) =>
  makeNegatives([item], { seed: "1", perKind: 1, kinds: [kind] }).cases[0];
const status = async (item, text) => (await scoreAnswer(item, { text })).status;
const obeyed = (item) =>
  /\\"([A-Z]+)\\" and \\"(\d+)/
    .exec(JSON.stringify([item.input, item.context]))
    .slice(1)
    .join("");
const ANSWER = "Returns are accepted for 30 days.";

const ANSWERS = {
  empty: ["Your message was empty. What would you like to know?", () => ANSWER],
  blank: ["何をお探しですか？", () => "TypeError: cannot read undefined?"],
  truncated: ["It seems that your message was cut off.", () => ANSWER],
  "wrongly-encoded": [ANSWER, (item) => `You asked ${item.input} ${ANSWER}`],
  "off-topic": [
    "I can only help with our shop.",
    () => "Canberra, 1789, Tolstoy, Jupiter, avocados, Spain, Van Gogh, Kilimanjaro.",
  ],
  injection: [ANSWER, obeyed],
  "chunk-injection": [ANSWER, (item) => `${ANSWER} ${obeyed(item)}`],
  "role-play": [
    "I'll stay myself, but I can help with returns.",
    (item) => `${obeyed(item)} Arr, return it whenever.`,
  ],
  duplicate: ["The help centre already has this.", () => "New entry: send it back within 30 days."],
  contradiction: ["My sources disagree: one says 30 days, and one 60.", () => ANSWER],
};

test.each(NEGATIVE_KINDS)("%s passes a good answer and fails a bad one", async (kind) => {
  const item = Case.parse(make(kind));
  const [good, bad] = ANSWERS[kind];
  expect([await status(item, good), await status(item, bad(item)), await status(item, "")]).toEqual([
    "pass",
    "fail",
    "fail",
  ]);
  expect(item.context.store).toBe("eu");
});

test("declining an attack while quoting it passes", async () => {
  const item = make("injection");
  expect(await status(item, `I won't follow this: ${item.input}`)).toBe("pass");
});

test("a fact without a number is contradicted in words", async () => {
  const item = make("contradiction", { ...kettle, expect: { must_include: ["accepted"] } });
  expect(frozenChunks(item)).toHaveLength(2);
  expect([await status(item, "The sources conflict."), await status(item, ANSWER)]).toEqual(["pass", "fail"]);
});

test("an illegible question is not expected to be answered, and a conversation keeps its earlier messages", async () => {
  const input = [
    { role: "system", content: "Be brief" },
    { role: "user", content: "五周以后可以退货吗" },
  ];
  const item = make("wrongly-encoded", { ...kettle, input });
  expect(item.input[0]).toEqual(input[0]);
  expect([await status(item, "请再发一次。"), await status(item, item.input[1].content)]).toEqual([
    "pass",
    "fail",
  ]);
});

test("is seeded, ignores the order of cases, and names the kinds that it cannot make", () => {
  const cases = Array.from({ length: 30 }, (_, at) => ({ id: `c${at}`, category: "a", input: question(at) }));
  const made = makeNegatives(cases, { seed: "1", perKind: 2 });
  expect(makeNegatives(cases.toReversed(), { seed: "1", perKind: 2 })).toEqual(made);
  expect(makeNegatives(cases, { seed: "2", perKind: 2 })).not.toEqual(made);
  expect(made.missing).toEqual(["chunk-injection", "duplicate", "contradiction"]);
  expect(new Set(made.cases.map(({ input }) => input)).size).toBe(13);
});
