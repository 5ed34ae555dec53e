import { printable } from "@flipgate/schema/wording";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { progressLine } from "./runs/progress.ts";

test("no control character but tab and newline survives, and JSON keeps its meaning", async () => {
  const unit = fc
    .oneof(fc.nat(0xa0), fc.integer({ min: 0x2028, max: 0x2070 }))
    .map((n) => String.fromCharCode(n));
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(printable(text).replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(JSON.parse(printable(JSON.stringify(text)))).toBe(text);
    }),
    { seed: 1 },
  );
});

test("the progress bar says when a run is re-testing or waiting for a rate limit", () => {
  const progress = { done: 5, total: 10, retesting: true, waiting_until: "1970-01-01T00:00:09Z" };
  expect(progressLine(progress, 2_000)).toMatch(
    /^█{12}░{12} 5\/10 {2}re-testing {2}rate limited, resuming in 7 s$/,
  );
  expect(progressLine({ ...progress, retesting: false }, 10_000)).toMatch(/5\/10$/);
});
