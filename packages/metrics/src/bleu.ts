import { ngramCount, ngramMatches } from "./ngrams.ts";
import type { TextMetric } from "./score.ts";
import { tokens13a } from "./tokens.ts";

const MAX_ORDER = 4;

/** Sentence BLEU with 13a tokens, mixed case, exponential smoothing and effective order. */
export const bleu: TextMetric = (candidate, references) => {
  const ours = tokens13a(candidate);
  const theirs = references.map(tokens13a);
  const matches = ngramMatches(ours, theirs, Math.min(MAX_ORDER, ours.length));
  if (!matches[0]) return 0;

  let logPrecision = 0;
  let smoothed = 1;
  for (const [index, matched] of matches.entries()) {
    if (matched === 0) smoothed /= 2;
    logPrecision += Math.log((matched || smoothed) / ngramCount(ours, index + 1));
  }
  const [closestLength = 0] = theirs
    .map(({ length }) => length)
    .sort((a, b) => Math.abs(a - ours.length) - Math.abs(b - ours.length) || a - b);
  const logBrevity = Math.min(0, 1 - closestLength / ours.length);
  return Math.exp(logBrevity + logPrecision / matches.length);
};
