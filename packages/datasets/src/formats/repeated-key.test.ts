import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readCases } from "../index.ts";
import { findRepeatedKey } from "./repeated-key.ts";

it("finds no repeat in anything that JSON.stringify writes", async () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    expect(findRepeatedKey(JSON.stringify([value, { a: value, b: '{"a":1,"a":2}' }]))).toBeUndefined();
  });
  await fc.assert(property, { seed: 1 });
});

it("refuses a case that gives a check twice", async () => {
  const bytes = Buffer.from('[\n{"input": "", "expect": {"must_include": ["a"], "must_include": ["b"]}}]');
  await expect(readCases([{ name: "a.json", bytes }])).rejects.toThrow(/a\.json, line 2.*"must_include"/);
});
