import { type Check, fail, PASS, type Span, toList } from "../check.ts";
import { needleProblems } from "../core/needles.ts";
import { fold } from "../prose/fold.ts";
import { list, quote } from "../wording.ts";

const SHOWN_UNITS = 60;

export const startsWith: Check<"starts_with"> = {
  run({ prose: { text, folded } }, options) {
    const wanted = toList(options);
    if (wanted.some((start) => folded.trimStart().startsWith(fold(start).trimStart()))) return PASS;
    const start = text.length - text.trimStart().length;
    const span: Span = [start, Math.min(text.length, start + SHOWN_UNITS)];
    return fail(`Starts with ${quote(text.slice(...span))}, not ${list(wanted, quote, " or ")}`, span);
  },
  validate: edgeProblems,
};

export const endsWith: Check<"ends_with"> = {
  run({ prose: { text, folded } }, options) {
    const wanted = toList(options);
    if (wanted.some((end) => folded.trimEnd().endsWith(fold(end).trimEnd()))) return PASS;
    const end = text.trimEnd().length;
    const span: Span = [Math.max(0, end - SHOWN_UNITS), end];
    return fail(`Ends with ${quote(text.slice(...span))}, not ${list(wanted, quote, " or ")}`, span);
  },
  validate: edgeProblems,
};

function edgeProblems(options: string | string[]): string[] {
  return needleProblems(toList(options).map((edge) => edge.trim()));
}
