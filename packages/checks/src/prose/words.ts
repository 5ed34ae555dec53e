import type { Span } from "../check.ts";

/** Scripts written without spaces between words. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;

const WINDOW = 512;
let segmenter: Intl.Segmenter | undefined;

/** Segments a window at a time, because Intl.Segmenter slows quadratically on long text. */
function segmentRun(run: string, offset: number, spans: Span[]): void {
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  for (let start = 0; start < run.length; ) {
    const isLast = start + WINDOW >= run.length;
    let consumed = 0;
    for (const { index, segment, isWordLike } of segmenter.segment(run.slice(start, start + WINDOW))) {
      // Words near the cut may go on beyond it, so they are left to the next window.
      if (!isLast && index > 0 && index + segment.length > WINDOW - 32) break;
      consumed = index + segment.length;
      if (isWordLike) spans.push([offset + start + index, offset + start + consumed]);
    }
    start += consumed;
  }
}

/** Words are separated by white space, except in scripts written without it, which are segmented. */
export function wordSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: run, index } of text.matchAll(/\S+/g)) {
    if (UNSPACED.test(run)) segmentRun(run, index, spans);
    else spans.push([index, index + run.length]);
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
