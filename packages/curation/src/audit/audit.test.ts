import { expect, test } from "vitest";
import { makeNegatives } from "../negatives/negatives.ts";
import { question } from "../questions.fixture.ts";
import { auditCases } from "./audit.ts";

const sound = (count, category = "a") =>
  Array.from({ length: count }, (_, at) => ({
    id: `${category}${at}`,
    category,
    input: question(at + category.length * 100),
    expect: { must_include: ["30 days"] },
  }));
const audit = (cases, evidence?) => auditCases(() => [cases], evidence);
const found = async (cases, evidence?) =>
  Object.fromEntries(
    (await audit(cases, evidence)).findings.map(({ code, items }) => [code, items.map(({ name }) => name)]),
  );
const changed = (...changes) => sound(12).map((item, at) => ({ ...item, ...changes[at] }));

test("a sound set has no findings, and its coverage adds up", async () => {
  const report = await audit(
    changed(
      { difficulty: "hard", source: "log" },
      { difficulty: "hard" },
      { difficulty: "hard", draft: true },
    ),
  );
  expect(report).toMatchObject({ findings: [], case_count: 12, draft_count: 1 });
  expect(report.coverage.difficulty).toEqual([
    { name: "(none)", cases: 9, share: 0.75 },
    { name: "hard", cases: 3, share: 0.25 },
  ]);
});

test("derived negatives add no findings", async () => {
  const cases = [...sound(12), ...makeNegatives(sound(12), { seed: "1", perKind: 3 }).cases];
  expect(await found(cases, { log: [{ name: "a", requests: 1 }] })).toEqual({});
});

test("tells duplicates from near-duplicates", async () => {
  const input = question(100);
  const cases = changed(
    {},
    { input: input.toUpperCase() },
    { input: `hi ${input}` },
    { input, context: { store: "eu" } },
  );
  expect(await found(cases)).toEqual({ duplicate: ["a1"], near_duplicate: ["a2", "a3"] });
});

test("calls a case weak only if nonsense of its length passes", async () => {
  const cases = changed(
    { expect: { min_words: 200, max_words: 300, must_not_include: ["sorry"] } },
    { expect: { max_words: 2, refusal_ok: false } },
    { expect: { must_cite_sources: true }, context: { chunks: [{ id: "c", text: "x" }] } },
    { expect: { must_refuse: true } },
    { expect: { min_score: { similarity: 0.1 } }, reference: "x" },
    { expect: { max_words: 9 }, turns: [{ input: "And?", expect: { must_include: ["yes"] } }] },
  );
  expect(await found(cases)).toEqual({ weak_case: ["a0", "a1", "a2"] });
});

test("flags word overlap on open-ended answers, but not on translations or short facts", async () => {
  const scored = { expect: { min_score: { rougeL: 0.5 } }, reference: question(1, 30) };
  const cases = changed(
    scored,
    { ...scored, input: "Translate: good day" },
    { ...scored, reference: "Paris" },
  );
  expect(await found(cases)).toEqual({ ngram_open_ended: ["a0"] });
});

test("judges ease from at least three runs, and the mix from a log", async () => {
  const cases = [...sound(10), ...sound(10, "bb")];
  const runs = [1, 0.7, 1].map((rate) => [
    { name: "a", pass_rate: 1 },
    { name: "bb", pass_rate: rate },
  ]);
  expect(await found(cases, { runs })).toEqual({ too_easy: ["a"] });
  expect(await found(cases, { runs: runs.slice(1) })).toEqual({});
  const log = [
    { name: "a", requests: 60 },
    { name: "bb", requests: 10 },
    { name: "constructor", requests: 30 },
  ];
  expect(await found(cases, { log })).toEqual({ category_mix: ["constructor", "bb"] });
  expect((await audit(cases, { log })).mix.distance).toBeCloseTo(0.4);
  expect(await found(sound(3))).toEqual({ small_category: ["a"] });
});

test("a sampled draft with no checks yet is not called weak", async () => {
  expect((await found(changed({ draft: true, expect: undefined }))).weak_case).toBeUndefined();
});
