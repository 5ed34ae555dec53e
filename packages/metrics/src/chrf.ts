import { ngramCount, ngramMatches } from "./ngrams.ts";
import { bestOf, fMeasure, type TextMetric } from "./score.ts";
import { characters } from "./tokens.ts";

const MAX_ORDER = 6;
const BETA = 2;

/** chrF2: character n-grams up to six, averaged over the orders that both texts are long enough for. */
export const chrf: TextMetric = (candidate, references) => {
  const ours = characters(candidate);
  return bestOf(references, (reference) => {
    const theirs = characters(reference);
    const orders = Math.min(MAX_ORDER, ours.length, theirs.length);
    if (orders === 0) return 0;
    const matches = ngramMatches(ours, [theirs], orders);
    const meanShareOf = (text: string[]) =>
      matches.reduce((sum, matched, index) => sum + matched / ngramCount(text, index + 1), 0) / orders;
    return fMeasure(meanShareOf(ours), meanShareOf(theirs), BETA ** 2);
  });
};
