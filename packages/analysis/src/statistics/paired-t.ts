import type { Interval } from "@flipgate/schema";
import { mean, standardDeviation, zip } from "./descriptive.ts";
import { studentQuantile, studentTwoSided } from "./distributions.ts";

export interface PairedT {
  mean_difference: number | null;
  /** Null, like `p`, for one pair or no difference at all. Infinite where every pair differs alike. */
  t: number | null;
  df: number;
  p: number | null;
  interval95: Interval | null;
}

/** Two-sided, on `a - b`. */
export function pairedT(a: readonly number[], b: readonly number[]): PairedT {
  const differences = zip(a, b).map(([x, y]) => x - y);
  const centre = mean(differences);
  const deviation = standardDeviation(differences);
  const df = Math.max(0, differences.length - 1);
  if (centre === null || deviation === null) {
    return { mean_difference: centre, t: null, df, p: null, interval95: null };
  }
  const error = deviation / Math.sqrt(differences.length);
  const t = error > 0 || centre !== 0 ? centre / error : null;
  const half = studentQuantile(0.975, df) * error;
  const p = t === null ? null : studentTwoSided(t, df);
  return { mean_difference: centre, t, df, p, interval95: [centre - half, centre + half] };
}
