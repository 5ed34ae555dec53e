import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fromText, toText } from "./expectations.ts";

const phrase = fc.string({ minLength: 1, unit: fc.constantFrom("a", " ", "\n", "\r", "退", '"') });
const needles = fc.array(fc.oneof(phrase, fc.record({ word: phrase }, { noNullPrototype: true })), {
  minLength: 1,
  maxLength: 3,
});
const checks = fc.record(
  {
    must_include: needles,
    must_not_include: needles,
    criteria: fc.array(phrase, { minLength: 1, maxLength: 3 }),
    max_words: fc.nat(),
    must_refuse: fc.boolean(),
    refusal_ok: fc.boolean(),
    sentences: fc.nat(),
  },
  { requiredKeys: [] },
);

test("saving an untouched form changes no check", async () => {
  await fc.assert(
    fc.property(checks, (given) => {
      const text = toText(given);
      expect(fromText((name) => text[name])).toEqual(given);
    }),
    { seed: 7 },
  );
});

test("an unknown check is named", () => {
  expect(() => fromText((name) => (name === "other" ? '{"max_wrds": 3}' : ""))).toThrow(
    "max_wrds: unknown key",
  );
});
