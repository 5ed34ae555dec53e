import { UNKNOWN, Vocabulary } from "./tokens.ts";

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
  const theirTokens = references.map((tokens) => vocabulary.encode(tokens));
  const ourTokens = candidate.map((token) => vocabulary.find(token));
  let theirs = theirTokens;
  let ours = ourTokens;
  const matches = [clippedOverlap(ours, theirs, vocabulary.size)];
  for (let order = 2; order <= maxOrder; order++) {
    // An n-gram is named by the ids of its prefix and its last token, so no strings are built.
    const extend = (prefixes: number[], tokens: number[], name: (key: number) => number) =>
      prefixes.slice(0, -1).map((prefix, at) => {
        const last = tokens[at + order - 1] ?? UNKNOWN;
        return prefix === UNKNOWN || last === UNKNOWN ? UNKNOWN : name(prefix * vocabulary.size + last);
      });
    const grams = new Vocabulary<number>();
    theirs = theirs.map((prefixes, text) =>
      extend(prefixes, theirTokens[text] ?? [], (key) => grams.id(key)),
    );
    ours = extend(ours, ourTokens, (key) => grams.find(key));
    matches.push(clippedOverlap(ours, theirs, grams.size));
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
    const left = id === UNKNOWN ? 0 : (allowed[id] ?? 0);
    if (left === 0) continue;
    allowed[id] = left - 1;
    overlap++;
  }
  return overlap;
}
