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

const SPACES = new Set(
  Array.from("\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff", (space) => space.charCodeAt(0)),
);

function isSpace(unit: number): boolean {
  if (unit < 0xa0) return unit === 32 || (unit >= 9 && unit <= 13);
  return (unit >= 0x2000 && unit <= 0x200a) || SPACES.has(unit);
}

/** The length of `wordSpans(text)`, without allocating where white space is enough to tell. */
export function countWords(text: string): number {
  let count = 0;
  let inWord = false;
  let highest = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const space = isSpace(unit);
    if (!space && !inWord) count++;
    inWord = !space;
    if (unit > highest) highest = unit;
  }
  const firstUnspacedBlock = 0xe00;
  return highest >= firstUnspacedBlock && UNSPACED.test(text) ? wordSpans(text).length : count;
}
