import type { BaselineCase, CaseEntry, GateSettings, Reason, Tally } from "@flipgate/schema";

/** All that is known of one case of the run. */
export interface CaseEvidence {
  entry: CaseEntry;
  /** The planned trials, then one tally for each round of re-tests so far (empty where it had none). */
  phases: Tally[];
  /** The baseline's case of the same id. */
  baseline?: BaselineCase;
  /** Where only the expectations changed: the baseline's stored answers under the new ones. */
  baselineRescored?: Tally;
  /** Where only the expectations changed: this run's planned answers under the old ones. */
  underOldExpectations?: Tally;
  quarantined?: boolean;
  /** The first failed check, or the error. */
  reason?: string;
}

/** All that the gate sees. Its plans and its decision depend on nothing else. */
export interface Evidence {
  /** The run's id, for the commands that reasons offer. */
  run: string;
  settings: GateSettings;
  /** Planned trials a case. */
  trials: number;
  /** Whether the pipeline can be asked again. Uploaded outputs cannot. */
  live: boolean;
  /** Rounds of re-tests that are complete. */
  rounds: number;
  cases: CaseEvidence[];
  hasBaseline: boolean;
  /** The baseline's cases that the dataset no longer has, or has only as drafts. */
  removed: BaselineCase[];
  /** Set on the default branch: new cases will join the baseline, so they are topped up to this many trials. */
  trialsForNewCases?: number;
  /** The run stopped before every planned trial had a result. Cases with none are `skipped`. */
  stoppedEarly?: boolean;
  /** The run has a judge, whose reasons speak for the cases that have no checks and are not among `cases`. */
  judged?: boolean;
  /** What the caller already knows, such as a source that may not gate. These weigh in the verdict. */
  given: Reason[];
}

/** Fresh trials that the gate wants of one case in the next round. */
export interface Retest {
  case_id: string;
  trials: number;
}
