import { standardDeviation, sum, sumBy } from "../statistics/descriptive.ts";
import type { Reading } from "./signals.ts";

type Buckets = readonly (readonly [value: number, count: number])[];

/** Below this, a 95th percentile is only the slowest answer. */
export const FEWEST_FOR_P95 = 20;
/** The variance of a normal sample's 95th percentile, over that of its mean. */
const P95_VARIANCE = 4.47;
/** A judge is never taken to be steadier than this share of its scale. */
const LEAST_JUDGE_NOISE = 0.1;

export function rateReading(count: number, n: number): Reading | undefined {
  return n > 0 ? { value: count / n, n } : undefined;
}

/** With `sameAnswers`, only the judge's own noise differs from night to night. */
export function scoreReading(
  scores: readonly number[],
  range: number,
  sameAnswers = false,
): Reading | undefined {
  if (scores.length === 0) return undefined;
  const deviation = sameAnswers ? 0 : (standardDeviation(scores) ?? range / 4) / range;
  const spread = Math.max(deviation, LEAST_JUDGE_NOISE) ** 2;
  return { value: sum(scores) / scores.length, n: scores.length, spread, range };
}

function moments(buckets: Buckets): { n: number; variance: number } {
  const n = sumBy(buckets, ([, count]) => count);
  const centre = sumBy(buckets, ([value, count]) => value * count) / n;
  return {
    n,
    variance: sumBy(buckets, ([value, count]) => (value - centre) ** 2 * count) / Math.max(1, n - 1),
  };
}

export function meanReading({ sum: total, buckets }: { sum: number; buckets: Buckets }): Reading | undefined {
  if (buckets.length === 0) return undefined;
  const { n, variance } = moments(buckets);
  return { value: total / n, n, spread: total > 0 ? variance / (total / n) ** 2 : 0 };
}

export function p95Reading({ p95, buckets }: { p95: number | null; buckets: Buckets }): Reading | undefined {
  if (p95 === null) return undefined;
  const { n, variance } = moments(buckets.map(([value, count]) => [Math.log1p(value), count]));
  return { value: p95, n, spread: P95_VARIANCE * variance };
}
