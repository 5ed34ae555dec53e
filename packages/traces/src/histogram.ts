import type { Distribution } from "@flipgate/schema";

/** Counts in buckets of equal ratio. Unlike most sketches it ignores order, and a value can be taken out again. */
export interface Histogram {
  /** In whole units, so that it is exact in any order. */
  sum: number;
  buckets: Record<number, number>;
}

/** A bucket's middle is within 1% of all its values. */
const LOG_RATIO = Math.log(1.02);
const ZERO = -1;

export function emptyHistogram(): Histogram {
  return { sum: 0, buckets: {} };
}

/** `unit` is the smallest step that is told apart; a `weight` of -1 takes the value out. */
export function addValue(histogram: Histogram, value: number, unit: number, weight: number): void {
  const units = Math.min(Math.round(value / unit), Number.MAX_SAFE_INTEGER);
  const bucket = units === 0 ? ZERO : Math.round(Math.log(units) / LOG_RATIO);
  histogram.sum += units * weight;
  histogram.buckets[bucket] = (histogram.buckets[bucket] ?? 0) + weight;
}

/** The value at the nearest rank, or null without values. The buckets of several days may be joined. */
export function quantileOf(buckets: Distribution["buckets"], share: number): number | null {
  let left = Math.ceil(share * buckets.reduce((sum, [, count]) => sum + count, 0));
  for (const [value, count] of buckets.toSorted(([a], [b]) => a - b)) {
    left -= count;
    if (left <= 0) return value;
  }
  return null;
}

export function toDistribution(histogram: Histogram, unit: number): Distribution {
  const middle = (bucket: number): number =>
    bucket === ZERO ? 0 : Number((Math.exp(bucket * LOG_RATIO) * unit).toPrecision(6));
  const buckets = Object.entries(histogram.buckets)
    .filter(([, count]) => count > 0)
    .map(([bucket, count]): [number, number] => [middle(Number(bucket)), count])
    .sort(([a], [b]) => a - b);
  return {
    count: buckets.reduce((sum, [, count]) => sum + count, 0),
    sum: histogram.sum / Math.round(1 / unit),
    p50: quantileOf(buckets, 0.5),
    p95: quantileOf(buckets, 0.95),
    buckets,
  };
}
