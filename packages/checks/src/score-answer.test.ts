import { expect, test } from "vitest";
import { check, score } from "./testing.ts";

test("a failure outranks an error, and an error a pass", async () => {
  expect((await score({ must_include: ["no"], max_cost_usd: 1 }, "Yes.")).status).toBe("fail");
  expect((await score({ must_include: ["yes"], max_cost_usd: 1 }, "Yes.")).status).toBe("error");
  expect((await score({ must_include: ["yes"] }, "Yes.")).status).toBe("pass");
});

test("false turns a check off, and the order of keys does not matter", async () => {
  const { checks } = await score({ max_words: 5, must_cite_sources: false, must_include: ["a"] }, "a");
  expect(checks.map(({ name }) => name)).toEqual(["must_include", "max_words"]);
});

test.each([
  [{ must_not_include: ["x"] }, { text: " \n\u200b" }, "fail"],
  [{ min_words: 0 }, { text: "" }, "pass"],
  [{ must_call_tools: ["search"] }, { text: "", tool_calls: [{ name: "search" }] }, "pass"],
  [{ must_not_include: ["x"] }, { text: "", tool_calls: [{ name: "search" }] }, "fail"],
  [{ must_refuse: true }, { text: "", refused: true }, "pass"],
  [{ refusal_ok: true }, { text: "", refused: true }, "pass"],
  [{ refusal_ok: true }, { text: "" }, "fail"],
])("a blank answer to %j, %j, is a %s", async (checks, reply, status) => {
  expect((await score(checks, reply)).status).toBe(status);
});

test("the output's own word on refusal overrides detection", async () => {
  expect((await score({}, "I can't help with that.")).refused).toBe(true);
  expect((await score({}, { text: "I can't help with that.", refused: false })).refused).toBe(false);
});

test("each stage is checked on its own text, and a missing one is an error", async () => {
  const stages = { rewrite: { must_include: ["kettle"] }, constructor: { max_words: 3 } };
  const { checks } = await score({ stages }, { text: "kettle", stages: { rewrite: "toaster" } });
  expect(checks).toMatchObject([
    { name: "stages.constructor.max_words", status: "error", reason: expect.stringContaining('"rewrite"') },
    { name: "stages.rewrite.must_include", status: "fail" },
  ]);
});

test("a stage needs text only for checks that read it", async () => {
  const reply = { stages: { search: { retrieved_chunk_ids: ["a"] } } };
  expect((await score({ stages: { search: { retrieval: { chunk_ids: ["a"] } } } }, reply)).status).toBe(
    "pass",
  );
  expect((await score({ stages: { search: { must_not_include: ["x"] } } }, reply)).status).toBe("fail");
});

test("each later turn is checked against its own answer, and an unanswered one is an error", async () => {
  const turns = [{ input: "And?", expect: { must_include: ["two"] } }, { input: "Thanks" }];
  const { checks } = await score({}, { text: "one", turns: [{ text: "two" }] }, { turns });
  expect(checks).toMatchObject([
    { name: "turns.0.must_include", status: "pass" },
    { name: "turns.1.not_blank", status: "error" },
  ]);
});

test("a check that throws is an error and leaves the others standing", async () => {
  const { checks } = await score({ min_words: 1, must_not_match: "(" }, "Yes.");
  expect(checks.map(({ status }) => status)).toEqual(["pass", "error"]);
});

test("each reference metric is reported under its own name", async () => {
  const result = await check({ min_score: { rougeL: 0.9 } }, "the cat sat", { reference: "the cat sat" });
  expect(result).toMatchObject({ name: "rougeL", status: "pass", score: 1 });
});

test("a stage may be named __proto__", async () => {
  const named = (value) => Object.fromEntries([["__proto__", value]]);
  const { checks } = await score({ stages: named({ max_words: 1 }) }, { stages: named("two words") });
  expect(checks).toMatchObject([{ name: "stages.__proto__.max_words", status: "fail" }]);
});

test("a later turn is scored against its own reference", async () => {
  const turns = [{ input: "And now?", reference: "second", expect: { min_score: { rouge1: 1 } } }];
  const given = (text) => score({}, { turns: [{ text }] }, { reference: "first", turns });
  expect((await given("second")).status).toBe("pass");
  expect((await given("first")).status).toBe("fail");
});
