import { normalQuantile } from "./distributions.ts";

export interface PowerOptions {
  /** Two-sided; 0.05 by default. */
  alpha?: number;
  /** 0.8 by default. */
  power?: number;
  /** The share of cases that flip, either way, between two runs of one pipeline; 0.05 by default. */
  noise?: number;
}

/** A paired test finds a drop `d` among `n` cases when n d² is at least `factor` × (noise + d). */
function model({ alpha = 0.05, power = 0.8, noise = 0.05 }: PowerOptions): { factor: number; noise: number } {
  return { factor: (normalQuantile(1 - alpha / 2) + normalQuantile(power)) ** 2, noise };
}

/** The cases that a category needs for one trial of each to show this drop in pass rate. */
export function casesNeeded(drop: number, options: PowerOptions = {}): number {
  if (!(drop > 0 && drop <= 1)) throw new RangeError(`A drop must be above 0 and at most 1, not ${drop}`);
  const { factor, noise } = model(options);
  return Math.ceil((factor * (noise + drop)) / drop ** 2 - 1e-9);
}

/** The inverse of `casesNeeded`. Null where the cases are too few to show any drop. */
export function detectableDrop(cases: number, options: PowerOptions = {}): number | null {
  const { factor, noise } = model(options);
  const k = factor / cases;
  const drop = (k + Math.sqrt(k * k + 4 * k * noise)) / 2;
  return drop <= 1 ? drop : null;
}
