import { expect, test } from "vitest";
import { needsOf, validateCase } from "./inspect-case.ts";
import { caseWith } from "./testing.ts";

test.each([
  [{ must_match: "(?=a)" }, /^expect.must_match: .*RE2/],
  [{ must_match: "(?:abcdefgh){1000}" }, /too large/],
  [{ stages: { draft: { min_words: 5, max_words: 2 } } }, /^expect.stages.draft.min_words: 5 is above/],
  [{ must_refuse: true, refusal_ok: false }, /^expect.must_refuse: /],
  [{ min_score: { bleu: 0.5 } }, /^expect.min_score: .*reference/],
  [{ edit_distance: { max: 1 } }, /^expect.edit_distance: .*reference/],
  [{ must_not_include: ["\u200b"] }, /invisible/],
  [{ occurrences: [{ text: "a", word: "a", min: 1 }] }, /exactly one/],
  [{ occurrences: [{ text: "a" }] }, /needs a min or a max/],
  [{ sentences: { min: 3, max: 2 } }, /^expect.sentences: min \(3\) is above/],
  [{ language: "xx" }, /cannot be detected/],
  [{ json_path: [{ path: "items[" }] }, /^expect.json_path: items\[/],
  [{ json_schema: { properties: { a: { type: "text" } } } }, /^expect.json_schema: properties.a.type/],
  [{ json_schema: { required: "name" } }, /^expect.json_schema: required/],
  [{ json_schema: { items: { $ref: "#/$defs/gone" } } }, /points to nothing/],
  [{ json_schema: { items: { pattern: "(a)\\1" } } }, /RE2/],
])("%j is refused", (checks, problem) => {
  expect(validateCase(caseWith(checks))).toEqual([expect.stringMatching(problem)]);
});

test("a fault in a later turn names the turn", () => {
  const item = caseWith({}, { turns: [{ input: "", expect: { must_match: "(" } }] });
  expect(validateCase(item)).toEqual([expect.stringMatching(/^turns\[0\].expect.must_match/)]);
});

test("a sound case has no faults, even with properties named like keywords", () => {
  const json_schema = { properties: { pattern: { type: "string" }, id: { type: ["integer", "null"] } } };
  expect(validateCase(caseWith({ json_schema, must_match: "a+", min_words: 2, max_words: 2 }))).toEqual([]);
});

test("needs are gathered from stages and turns", () => {
  const scorers = [{ target: "tone" }];
  const turns = [{ input: "", expect: { scorers, min_score: { similarity: 0.5 } } }];
  expect(needsOf(caseWith({ stages: { draft: { scorers } } }, { turns }))).toEqual({
    embeddings: true,
    tokenEmbeddings: false,
    scorers: ["tone"],
  });
});
