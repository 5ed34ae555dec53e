import type { Needle } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { allOf, type Check, type Finding, fail, type Options, PASS } from "../check.ts";
import { needleProblems, showNeedle } from "../core/needles.ts";
import { matchSpans, showPattern } from "../prose/pattern.ts";
import type { Prose } from "../prose/prose.ts";
import { quantityProblems, showQuantity } from "../quantity.ts";
import { excerpt } from "../wording.ts";
import { patternProblems } from "./patterns.ts";

type Occurrence = Options<"occurrences">[number];

function needleOf({ text = "", word }: Occurrence): Needle {
  return word === undefined ? text : { word };
}

function checkOccurrence(prose: Prose, occurrence: Occurrence): Finding {
  const { pattern, min = 0, max } = occurrence;
  const needle = needleOf(occurrence);
  const matches = pattern ? matchSpans(pattern, prose.text, { linear: true }) : prose.findAll(needle);
  // Each search may read to the end of the text, so counting stops as soon as the verdict is known.
  const found = matches.take(max === undefined ? min : max + 1).toArray();
  const what = pattern ? showPattern(pattern) : showNeedle(needle);
  const expected = `expected ${showQuantity(occurrence)}`;
  if (found.length < min) return fail(`Found ${what} ${plural(found.length, "time")}, ${expected}`);
  const extra = max === undefined ? undefined : found[max];
  if (!extra) return PASS;
  const span = pattern ? extra : prose.unfold(extra);
  return fail(`Found ${what} too often, ${expected}: ${excerpt(prose.text, span)}`, span);
}

function occurrenceProblems(occurrence: Occurrence): string[] {
  const { text, word, pattern } = occurrence;
  if ([text, word, pattern].filter(Boolean).length !== 1)
    return ["needs exactly one of text, word and pattern"];
  const problems = pattern ? patternProblems(pattern) : needleProblems([needleOf(occurrence)]);
  return [...problems, ...quantityProblems(occurrence)];
}

export const occurrences: Check<"occurrences"> = {
  run: ({ prose }, options) => allOf(options.map((occurrence) => checkOccurrence(prose, occurrence))),
  validate: (options) => options.flatMap(occurrenceProblems),
};
