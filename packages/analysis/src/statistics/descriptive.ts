export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function sumBy<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

export function mean(values: readonly number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

/** Of a sample: divided by n - 1. */
export function standardDeviation(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  // Summing can leave a trace of spread in values that are all the same.
  if (values.every((value) => value === values[0])) return 0;
  const centre = sum(values) / values.length;
  return Math.sqrt(sumBy(values, (value) => (value - centre) ** 2) / (values.length - 1));
}

export type PercentileMethod = "linear" | "nearest_rank";

/** Each `q` runs from 0 to 100. */
export function percentiles(
  values: readonly number[],
  qs: readonly number[],
  method: PercentileMethod = "linear",
): (number | null)[] {
  const sorted = Float64Array.from(values).sort();
  return qs.map((q) => {
    if (method === "nearest_rank")
      return sorted[Math.max(0, Math.ceil((q * sorted.length) / 100) - 1)] ?? null;
    const place = (q / 100) * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    return below === undefined || above === undefined ? null : below + (above - below) * (place % 1);
  });
}

export function percentile(values: readonly number[], q: number, method?: PercentileMethod): number | null {
  return percentiles(values, [q], method)[0] ?? null;
}

export function zip<A, B>(a: readonly A[], b: readonly B[]): [A, B][] {
  if (a.length !== b.length) throw new RangeError(`Cannot pair ${a.length} values with ${b.length}`);
  return a.map((value, index) => [value, b[index] as B]);
}
