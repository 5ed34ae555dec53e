/** One night's figure for one signal. */
export interface Reading {
  value: number;
  /** How many answers it rests on. */
  n: number;
  /** The variance that one answer adds, on the signal's scale. A rate needs none. */
  spread?: number;
  /** The width of a judge's scale. */
  range?: number;
}

export interface Night extends Reading {
  day: string;
}

/** How one kind of signal is watched. None of this is a setting: `pnpm run simulate` measures these very numbers. */
export interface Watch {
  /** Rates are compared by likelihood, scores as shares of their range, and amounts as ratios. */
  scale: "rate" | "score" | "ratio";
  worse: "lower" | "higher" | "either";
  /** A move of this size, on that scale, never adds to the evidence however large the traffic is. */
  negligible: number;
  /** What each night's evidence is reduced by, in standard deviations. */
  allowance: number;
  /** The evidence, in standard deviations, at which an alarm opens. */
  limit: number;
  /** Nights to learn from before the first comparison. */
  history: number;
}

/** There are a dozen other signals for each pass rate, so each of them gets a smaller share of the false alarms. */
const other = { allowance: 1, limit: 4.7, history: 3 };
const rising: Watch = { ...other, scale: "rate", worse: "higher", negligible: 0.005 };
const falling: Watch = { ...rising, worse: "lower" };
const amount: Watch = { ...other, scale: "ratio", worse: "higher", negligible: 0.05 };

export const WATCHES = {
  pass_rate: { scale: "rate", worse: "lower", negligible: 0.02, allowance: 0.75, limit: 3.7, history: 3 },
  refusal_rate: rising,
  thumbs_up_rate: falling,
  thumbs_down_rate: rising,
  regeneration_rate: rising,
  abandonment_rate: rising,
  conversion_rate: falling,
  flag_rate: rising,
  latency: amount,
  output_tokens: { ...amount, worse: "either" },
  cost: amount,
} as const satisfies Record<string, Watch>;

export const JUDGE_WATCH: Watch = { ...other, scale: "score", worse: "lower", negligible: 0.02 };
/** The same answers every night, so one night is a reference. */
export const ANCHOR_WATCH: Watch = { ...JUDGE_WATCH, worse: "either", negligible: 0.04, history: 1 };
export const MIX_WATCH: Watch = { ...other, scale: "rate", worse: "either", negligible: 0.04 };
