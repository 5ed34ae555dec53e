import type { Case } from "@flipgate/schema";
import { describe, expect, it } from "vitest";
import { datasetHash, describeCase } from "./identity.ts";

const a: Case = {
  id: "a",
  category: "c",
  input: "hi",
  context: { x: 1, y: 2 },
  expect: { must_include: ["p", "q"] },
};
const b: Case = { id: "b", category: "c", input: "" };

describe("datasetHash", () => {
  it("ignores the order of cases, keys and needles", () => {
    expect(datasetHash([b, { ...a, context: { y: 2, x: 1 }, expect: { must_include: ["q", "p"] } }])).toBe(
      datasetHash([a, b]),
    );
  });

  it.each<Partial<Case>>([
    { id: "z" },
    { category: "d" },
    { input: "hi " },
    { critical: true },
    { tags: ["t"] },
    { expect: { must_include: ["p"] } },
  ])("changes with %j", (change) => expect(datasetHash([{ ...a, ...change }])).not.toBe(datasetHash([a])));
});

describe("describeCase", () => {
  it.each<[Partial<Case>, boolean, boolean]>([
    [{ context: "other" }, true, false],
    [{ reference: "r" }, false, true],
    [{ expect: { max_words: 3 } }, false, true],
    [{ turns: [{ input: "more", expect: { max_words: 3 } }] }, true, true],
    [{ source: "log", category: "d" }, false, false],
  ])("hashes the input and the expectations apart: %j", (change, input, expectations) => {
    const [before, after] = [describeCase(a), describeCase({ ...a, ...change })];
    expect([before.input_hash !== after.input_hash, before.expect_hash !== after.expect_hash]).toEqual([
      input,
      expectations,
    ]);
  });

  it.each<[Partial<Case>, string | undefined]>([
    [{ reference: "r" }, "unchecked"],
    [{ expect: { refusal_ok: true, must_cite_sources: false, stages: { plan: {} } } }, "unchecked"],
    [{ expect: { refusal_ok: false } }, undefined],
    [{ turns: [{ input: "", expect: { max_words: 3 } }] }, undefined],
    [{ expect: { max_words: 3 }, draft: true }, "unaccepted"],
  ])("marks %j as draft: %s", (fields, draft) => expect(describeCase({ ...b, ...fields }).draft).toBe(draft));
});
