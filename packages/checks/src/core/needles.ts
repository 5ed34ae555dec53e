import type { Needle } from "@flipgate/schema";
import { type Check, fail, PASS } from "../check.ts";
import { fold } from "../prose/fold.ts";
import { needleText } from "../prose/prose.ts";
import { excerpt, list, quote } from "../wording.ts";

export function showNeedle(needle: Needle): string {
  return typeof needle === "string" ? quote(needle) : `the word ${quote(needle.word)}`;
}

export function needleProblems(needles: Needle[]): string[] {
  return needles.some((needle) => fold(needleText(needle)) === "")
    ? ["a needle holds only invisible characters, which matching ignores"]
    : [];
}

export const mustInclude: Check<"must_include"> = {
  run({ prose }, needles) {
    const missing = needles.filter((needle) => !prose.find(needle));
    return missing.length === 0 ? PASS : fail(`Missing ${list(missing, showNeedle)}`);
  },
  validate: needleProblems,
};

export const mustNotInclude: Check<"must_not_include"> = {
  run({ prose }, needles) {
    const found = needles.filter((needle) => prose.find(needle));
    const place = found[0] && prose.find(found[0]);
    if (!place) return PASS;
    const span = prose.unfold(place);
    return fail(`Found ${list(found, showNeedle)} in ${excerpt(prose.text, span)}`, span);
  },
  validate: needleProblems,
};
