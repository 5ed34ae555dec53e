import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findNumbers } from "./numbers.ts";

test.each([
  ["$1,234.50 or 1.234,50 € or 1\u202f234,5", [1234.5, 1234.5, 1234.5]],
  ["1,000,000 and 1.000.000 and 10,00,000", [1e6, 1e6, 1e6]],
  ["2.125, 3,14, 0,125 and .5", [2.125, 3.14, 0.125, 0.5]],
  ["1,2,3", [1, 2, 3]],
  ["-5, −$6, 3-5 days, 10%-20%", [-5, -6, 3, 5, 10, 20]],
  ["1.5e3", [1500]],
  ["It is –5 degrees for 3–5 days, or 6 –8", [-5, 3, 5, 6, 8]],
  ["EUR99 or USD1,200", [99, 1200]],
  ["12 m^2", [12]],
  ["\\boxed{1{,}200}", [1200]],
  ["B2B in Q3", []],
  ["٣٠ يوم, ３０天, ३०", [30, 30, 30]],
])("%j holds %j", (text, values) => {
  expect(findNumbers(text).map(({ value }) => value)).toEqual(values);
});

test("a formatted amount reads back as itself", async () => {
  const property = fc.property(
    fc.nat(1e11),
    fc.constantFrom("en", "de", "fr", "hi", "ar-EG"),
    (cents, locale) => {
      const text = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(findNumbers(text).map(({ value }) => value)).toEqual([cents / 100]);
    },
  );
  await fc.assert(property, { seed: 1 });
});
