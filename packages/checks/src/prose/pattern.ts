import { messageOf } from "@flipgate/schema";
import { RE2JS } from "re2js";
import type { Span } from "../check.ts";
import { remember } from "../remember.ts";
import { clip } from "../wording.ts";

/** Matching takes time in the product of this and the text's length. */
const MAX_INSTRUCTIONS = 5000;

export function showPattern(source: string): string {
  return `/${clip(source)}/`;
}

export const compilePattern = remember((source) => {
  try {
    const pattern = RE2JS.compile(source);
    if (pattern.programSize() > MAX_INSTRUCTIONS) throw new Error("its repetitions make it too large");
    return pattern;
  } catch (error) {
    const advice = "RE2, which has no look-around or back-references";
    throw new Error(`${showPattern(source)} is refused by ${advice}: ${clip(messageOf(error))}`);
  }
});

/** Each match of a user's pattern, in order. */
export function* matchSpans(source: string | RE2JS, text: string): Generator<Span, undefined> {
  const pattern = typeof source === "string" ? compilePattern(source) : source;
  // Asking only whether it matches runs on a much faster engine than asking where.
  if (!pattern.test(text)) return;
  const matcher = pattern.matcher(text);
  while (matcher.find()) yield [matcher.start(), matcher.end()];
}
