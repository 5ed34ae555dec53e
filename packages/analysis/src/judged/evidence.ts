import type { CaseEntry, Dimension, GateSettings, Standing } from "@flipgate/schema";

/** What a judge made of one answer, once. An unscored dimension is absent. */
export interface JudgeSample {
  /** 0 for the planned trials, then each round of the judge's re-tests. */
  phase: number;
  /** Equal where the judge saw the same. */
  digest?: number;
  scores: Record<string, number>;
  /** Where a panel scored: the gap between its highest and lowest score. */
  gaps?: Record<string, number>;
}

export interface JudgedCase {
  entry: CaseEntry;
  baseline?: CaseEntry;
  quarantined?: boolean;
  now: JudgeSample[];
  /** The baseline's answers, under the same version of the judge. */
  before: JudgeSample[];
  /** How many answers those are of. 0 where the baseline has none to the same input. */
  baselineAnswers: number;
}

/** All that the gate on judged dimensions sees. */
export interface JudgeEvidence {
  run: string;
  judge: string;
  dimensions: Dimension[];
  /** What calibration allows. A dimension that is absent is advisory. */
  rights: ReadonlyMap<string, Standing>;
  settings: GateSettings;
  trials: number;
  /** Whether a re-test gets a fresh answer, and not only a fresh score. */
  live: boolean;
  hasBaseline: boolean;
  /** Rounds of the judge's re-tests that are complete. */
  rounds: number;
  cases: JudgedCase[];
}

/** One round: fresh, uncached trials of some cases, and more scores of their baseline's answers. */
export interface JudgeRound {
  cases: string[];
  trials: number;
  /** The baseline's answers are scored until each case has this many scores. */
  baselineScores: number;
}
