import { diffArrays } from "diff";

export type Span = [start: number, end: number];

export interface Piece {
  start: number;
  text: string;
  changed: boolean;
  failed: boolean;
}

/** Two long texts with little in common would hold the page for minutes. */
const MOST_EDITS = 3000;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

function words(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Adds a span, and joins it to the last across white space, so that a changed phrase is marked as one. */
function extend(spans: Span[], text: string, [start, end]: Span): void {
  const last = spans.at(-1);
  if (last && text.slice(last[1], start).trim() === "") last[1] = end;
  else spans.push([start, end]);
}

/** Where each text has words that the other lacks; undefined if they differ too much to say. */
export function wordChanges(before: string, after: string): { removed: Span[]; added: Span[] } | undefined {
  const changes = diffArrays(words(before), words(after), { maxEditLength: MOST_EDITS });
  if (!changes) return undefined;
  const [removed, added]: [Span[], Span[]] = [[], []];
  let [left, right] = [0, 0];
  for (const change of changes) {
    const { length } = change.value.join("");
    if (change.removed) extend(removed, before, [left, left + length]);
    if (change.added) extend(added, after, [right, right + length]);
    if (!change.added) left += length;
    if (!change.removed) right += length;
  }
  return { removed, added };
}

/** Cuts a text wherever a change or a failed check starts or ends. */
export function toPieces(text: string, changed: Span[], failed: Span[]): Piece[] {
  const cuts = [...new Set([0, ...changed.flat(), ...failed.flat()])]
    .filter((cut) => cut < text.length)
    .sort((a, b) => a - b);
  const covers = (spans: Span[], at: number): boolean =>
    spans.some(([start, end]) => start <= at && at < end);
  return cuts.map((start, index) => ({
    start,
    text: text.slice(start, cuts[index + 1]),
    changed: covers(changed, start),
    failed: covers(failed, start),
  }));
}
