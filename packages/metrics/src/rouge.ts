import { Lcs } from "./lcs.ts";
import { clippedOverlap, ngramCount, ngramMatches } from "./ngrams.ts";
import { bestOf, fMeasure, type TextMetric } from "./score.ts";
import { Vocabulary, wordTokens } from "./tokens.ts";

/** Thousands of short lines that share a word cost far more than their characters suggest. */
const MAX_LINE_PAIRS = 25_000_000;

function overlapF(overlap: number, candidateSize: number, referenceSize: number): number {
  return overlap === 0 ? 0 : fMeasure(overlap / candidateSize, overlap / referenceSize);
}

function rougeN(order: number): TextMetric {
  return (candidate, references) => {
    const ours = wordTokens(candidate);
    return bestOf(references, (reference) => {
      const theirs = wordTokens(reference);
      const overlap = ngramMatches(ours, [theirs], order).at(-1) ?? 0;
      return overlapF(overlap, ngramCount(ours, order), ngramCount(theirs, order));
    });
  };
}

export const rouge1: TextMetric = rougeN(1);
export const rouge2: TextMetric = rougeN(2);

/** F over the longest common subsequence of words. */
export const rougeL: TextMetric = (candidate, references) => {
  const vocabulary = new Vocabulary();
  const ours = vocabulary.encode(wordTokens(candidate));
  return bestOf(references, (reference) => {
    const theirs = vocabulary.encode(wordTokens(reference));
    return overlapF(new Lcs(vocabulary.size, ours.length).length(theirs, ours), ours.length, theirs.length);
  });
};

/** F over the reference's words that are in the LCS of their line with any line of the candidate. */
export const rougeLsum: TextMetric = (candidate, references) => {
  const vocabulary = new Vocabulary();
  const toLines = (text: string) =>
    text
      .split("\n")
      .map((line) => vocabulary.encode(wordTokens(line)))
      .filter((line) => line.length > 0);
  const lines = toLines(candidate);
  const ours = lines.flat();
  const linesWith = indexLines(lines);
  return bestOf(references, (reference) => {
    const theirs = toLines(reference);
    if (lines.length * theirs.length > MAX_LINE_PAIRS) {
      throw new RangeError(
        `${lines.length} by ${theirs.length} lines is over the limit of ${MAX_LINE_PAIRS} pairs; use rougeL`,
      );
    }
    const lcs = new Lcs(vocabulary.size, ours.length);
    const covered = theirs.flatMap((line) => unionLcs(line, linesWith, lcs));
    return overlapF(clippedOverlap(ours, [covered], vocabulary.size), ours.length, theirs.flat().length);
  });
};

interface Line {
  tokens: number[];
  /** The reference line that this one was last compared with. */
  comparedWith?: number[];
}

/** The distinct lines that hold each token. A repeated line adds nothing to a union. */
function indexLines(lines: number[][]): Map<number, Line[]> {
  const linesWith = new Map<number, Line[]>();
  for (const tokens of new Map(lines.map((line) => [line.join(), line])).values()) {
    const line = { tokens };
    for (const token of new Set(tokens)) {
      const known = linesWith.get(token);
      if (known) known.push(line);
      else linesWith.set(token, [line]);
    }
  }
  return linesWith;
}

/** Only a line that holds a token can cover it, and once is enough, which spares most pairs of lines. */
function unionLcs(reference: number[], linesWith: Map<number, Line[]>, lcs: Lcs): number[] {
  const marks = new Uint8Array(reference.length);
  for (const [position, token] of reference.entries()) {
    for (const line of linesWith.get(token) ?? []) {
      if (marks[position]) break;
      if (line.comparedWith === reference) continue;
      line.comparedWith = reference;
      lcs.mark(reference, line.tokens, marks);
    }
  }
  return reference.filter((_, position) => marks[position]);
}
