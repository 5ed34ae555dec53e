/** Scores an answer against one or more references, from 0 to 1. */
export type TextMetric = (candidate: string, references: readonly string[]) => number;

/** The harmonic mean in which recall counts `recallWeight` times as much as precision. */
export function fMeasure(precision: number, recall: number, recallWeight = 1): number {
  if (precision <= 0 || recall <= 0) return 0;
  return Math.min(1, ((1 + recallWeight) * precision * recall) / (recallWeight * precision + recall));
}

export function bestOf(references: readonly string[], score: (reference: string) => number): number {
  return references.reduce((best, reference) => Math.max(best, score(reference)), 0);
}
