import { porterStem } from "./porter.ts";
import { bestOf, fMeasure, type TextMetric } from "./score.ts";
import { tokens13a } from "./tokens.ts";

// The parameters of Banerjee and Lavie (2005), which are nltk's defaults.
const RECALL_WEIGHT = 9;
const MAX_PENALTY = 0.5;
const PENALTY_POWER = 3;

/** METEOR with the exact and stem stages, on lower-cased 13a tokens. */
export const meteor: TextMetric = (candidate, references) => {
  const toWords = (text: string) => tokens13a(text).map((token) => token.toLowerCase());
  const ours = toWords(candidate);
  return bestOf(references, (reference) => {
    const theirs = toWords(reference);
    const partners = align(ours, theirs);
    if (partners.size === 0) return 0;
    let chunks = 0;
    for (const [position, partner] of partners) if (partners.get(position - 1) !== partner - 1) chunks++;
    const penalty = MAX_PENALTY * (chunks / partners.size) ** PENALTY_POWER;
    return (
      (1 - penalty) * fMeasure(partners.size / ours.length, partners.size / theirs.length, RECALL_WEIGHT)
    );
  });
};

/** Maps candidate positions to reference positions. As in nltk, each stage pairs words from the end. */
function align(candidate: string[], reference: string[]): Map<number, number> {
  const partners = new Map<number, number>();
  for (const formOf of [(word: string) => word, porterStem]) {
    const taken = new Set(partners.values());
    const free = Map.groupBy(
      reference.keys().filter((position) => !taken.has(position)),
      (position) => formOf(reference[position] ?? ""),
    );
    for (let position = candidate.length - 1; position >= 0; position--) {
      if (partners.has(position)) continue;
      const partner = free.get(formOf(candidate[position] ?? ""))?.pop();
      if (partner !== undefined) partners.set(position, partner);
    }
  }
  return partners;
}
