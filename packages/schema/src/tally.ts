import type { CaseEntry } from "./case.ts";

/** Some trials of one case, added up. An error counts in `errors` and nowhere else. */
export interface Tally {
  passed: number;
  failed: number;
  errors: number;
  refused: number;
  /** Each list holds the values that are known, so it may be shorter than the number of trials. */
  latency_ms: number[];
  cost_usd: number[];
  input_tokens: number[];
  output_tokens: number[];
  /** The scores of each reference metric. */
  metrics?: Record<string, number[]>;
}

export function emptyTally(): Tally {
  return {
    passed: 0,
    failed: 0,
    errors: 0,
    refused: 0,
    latency_ms: [],
    cost_usd: [],
    input_tokens: [],
    output_tokens: [],
  };
}

/** A case as it stood in a baseline. Cases of one baseline may come from several runs. */
export interface BaselineCase extends CaseEntry {
  tally: Tally;
  /** The run that holds its answers. */
  run: string;
}
