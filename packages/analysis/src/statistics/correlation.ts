import { mean, standardDeviation, sumBy, zip } from "./descriptive.ts";
import { studentTwoSided } from "./distributions.ts";

/** Null, like the other correlations, where either side does not vary. */
export function pearson(a: readonly number[], b: readonly number[]): number | null {
  const pairs = zip(a, b);
  const spread = (standardDeviation(a) ?? 0) * (standardDeviation(b) ?? 0);
  if (spread === 0) return null;
  const [meanA, meanB] = [mean(a) ?? 0, mean(b) ?? 0];
  const covariance = sumBy(pairs, ([x, y]) => (x - meanA) * (y - meanB)) / (pairs.length - 1);
  return Math.max(-1, Math.min(1, covariance / spread));
}

/** From 1 up. Tied values share the mean of their ranks. */
export function ranks(values: readonly number[]): number[] {
  const spans = new Map<number, [number, number]>();
  for (const [index, value] of Float64Array.from(values).sort().entries()) {
    spans.set(value, [spans.get(value)?.[0] ?? index, index]);
  }
  return values.map((value) => (mean(spans.get(value) ?? []) ?? 0) + 1);
}

export function spearman(a: readonly number[], b: readonly number[]): number | null {
  return pearson(ranks(a), ranks(b));
}

/** The two-sided p-value of a Pearson or Spearman correlation over `n` pairs. */
export function correlationP(r: number | null, n: number): number | null {
  if (r === null || n < 3) return null;
  return studentTwoSided(r * Math.sqrt((n - 2) / (1 - r * r)), n - 2);
}

/** Kendall's tau-b. Equal pairs are counted together, so ratings on a short scale take linear time. */
export function kendall(a: readonly number[], b: readonly number[]): number | null {
  const cells = [...Map.groupBy(zip(a, b), String).values()].map((same) => {
    const [x, y] = same[0] as [number, number];
    return { x, y, count: same.length };
  });
  let agreement = 0;
  let untiedA = 0;
  let untiedB = 0;
  for (const one of cells) {
    for (const other of cells) {
      const [dx, dy] = [Math.sign(one.x - other.x), Math.sign(one.y - other.y)];
      const weight = one.count * other.count;
      agreement += weight * dx * dy;
      untiedA += weight * dx * dx;
      untiedB += weight * dy * dy;
    }
  }
  return untiedA > 0 && untiedB > 0 ? agreement / Math.sqrt(untiedA * untiedB) : null;
}
