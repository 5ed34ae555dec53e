import { type Check, fail, PASS } from "../check.ts";
import { needleProblems, showNeedle } from "../core/needles.ts";
import { list } from "../wording.ts";

export const mustIncludeAny: Check<"must_include_any"> = {
  run: ({ prose }, needles) =>
    needles.some((needle) => prose.find(needle)) ? PASS : fail(`Has none of ${list(needles, showNeedle)}`),
  validate: needleProblems,
};
