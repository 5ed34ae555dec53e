import type { Winner } from "@flipgate/schema";

/** One case's two answers, judged in both orders. A verdict names the run, and is null after an error. */
export interface Pair {
  case_id: string;
  aFirst: Winner | null;
  bFirst: Winner | null;
  /** The length of b's answer less that of a's. */
  extraLength: number;
}

export type PairOutcome = Winner | "inconsistent" | "error";

/** A win needs both orders. Whatever changes with the order says more of the judge than of the answers. */
export function outcomeOf({ aFirst, bFirst }: Pick<Pair, "aFirst" | "bFirst">): PairOutcome {
  if (aFirst === null || bFirst === null) return "error";
  return aFirst === bFirst ? aFirst : "inconsistent";
}

export function pointsOfB(outcome: Exclude<PairOutcome, "error">): number {
  return { a: 0, b: 1, tie: 0.5, inconsistent: 0.5 }[outcome];
}

/** The run that more raters chose. */
export function majorityOf(verdicts: readonly Winner[]): Winner {
  const lead = verdicts.reduce((sum, verdict) => sum + pointsOfB(verdict) - 0.5, 0);
  if (lead === 0) return "tie";
  return lead > 0 ? "b" : "a";
}
