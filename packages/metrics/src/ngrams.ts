import { Vocabulary } from "./tokens.ts";

export function ngramCount(tokens: readonly unknown[], order: number): number {
  return Math.max(0, tokens.length - order + 1);
}

/**
 * For each order from 1 to `maxOrder`, how many of the candidate's n-grams are in a reference.
 * An n-gram counts at most as often as it occurs in any one reference.
 */
export function ngramMatches(
  candidate: readonly string[],
  references: readonly (readonly string[])[],
  maxOrder: number,
): number[] {
  const vocabulary = new Vocabulary();
  const texts = [candidate, ...references].map((tokens) => vocabulary.encode(tokens));
  const matches: number[] = [];
  let grams = texts;
  let distinct = vocabulary.size;
  for (let order = 1; order <= maxOrder; order++) {
    if (order > 1) {
      // An n-gram is named by the ids of its prefix and its last token, so no strings are built.
      const longer = new Vocabulary<number>();
      const prefixes = grams;
      grams = texts.map((tokens, text) =>
        tokens
          .slice(order - 1)
          .map((last, at) => longer.id((prefixes[text]?.[at] ?? 0) * vocabulary.size + last)),
      );
      distinct = longer.size;
    }
    const [own = [], ...others] = grams;
    matches.push(clippedOverlap(own, others, distinct));
  }
  return matches;
}

/** The size of the multiset intersection of the candidate with the union of the references. Ids are below `distinct`. */
export function clippedOverlap(
  candidate: readonly number[],
  references: readonly (readonly number[])[],
  distinct: number,
): number {
  const allowed = new Int32Array(distinct);
  const seen = new Int32Array(distinct);
  for (const reference of references) {
    for (const id of reference) {
      const count = (seen[id] ?? 0) + 1;
      seen[id] = count;
      allowed[id] = Math.max(allowed[id] ?? 0, count);
    }
    for (const id of reference) seen[id] = 0;
  }
  let overlap = 0;
  for (const id of candidate) {
    const left = allowed[id] ?? 0;
    if (left === 0) continue;
    allowed[id] = left - 1;
    overlap++;
  }
  return overlap;
}
