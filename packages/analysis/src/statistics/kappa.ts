import { sumBy, zip } from "./descriptive.ts";

const PENALTIES = {
  plain: (distance: number): number => Math.min(1, distance),
  linear: (distance: number): number => distance,
  quadratic: (distance: number): number => distance ** 2,
};

/**
 * Cohen's kappa. `labels` is the whole scale in order, so that unused levels keep their distance.
 * Null where chance alone would give full agreement.
 */
export function kappa<Label>(
  a: readonly Label[],
  b: readonly Label[],
  labels: readonly Label[],
  weights: keyof typeof PENALTIES = "plain",
): number | null {
  const level = (label: Label) => {
    const index = labels.indexOf(label);
    if (index < 0) throw new RangeError(`${String(label)} is not on the scale ${labels.join(", ")}`);
    return index;
  };
  const penalty = (x: number, y: number) => PENALTIES[weights](Math.abs(x - y));
  const pairs = zip(a.map(level), b.map(level));
  const observed = sumBy(pairs, ([x, y]) => penalty(x, y));
  const rows = [...Map.groupBy(pairs, ([x]) => x)];
  const columns = [...Map.groupBy(pairs, ([, y]) => y)];
  const expected = sumBy(rows, ([x, row]) =>
    sumBy(columns, ([y, column]) => (penalty(x, y) * row.length * column.length) / pairs.length),
  );
  return expected > 0 ? 1 - observed / expected : null;
}
