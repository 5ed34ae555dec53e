import { segments, UNSPACED } from "@flipgate/metrics";
import type { Span } from "../check.ts";

/** Words are separated by white space, except in scripts written without it, which are segmented. */
export function wordSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: run, index } of text.matchAll(/\S+/g)) {
    if (!UNSPACED.test(run)) spans.push([index, index + run.length]);
    else
      for (const { at, segment, isWordLike } of segments(run))
        if (isWordLike) spans.push([index + at, index + at + segment.length]);
  }
  return spans;
}

/** Every unspaced script lies within this, which is much quicker to test. */
const PERHAPS_UNSPACED = /[\u0e00-\u19ff\u2e80-\ud83c\ud840-\ud8bf\uf900-\ufaff\uff66-\uff9f]/;
const SPACED_WORD = /\S+/g;

/** The length of `wordSpans(text)`, without allocating where white space is enough to tell. */
export function countWords(text: string): number {
  if (PERHAPS_UNSPACED.test(text)) return wordSpans(text).length;
  let count = 0;
  while (SPACED_WORD.test(text)) count++;
  return count;
}
