import type { RaterAgreement } from "@flipgate/schema";
import { spearman } from "../statistics/correlation.ts";
import { standardDeviation, sumBy } from "../statistics/descriptive.ts";
import { kappa } from "../statistics/kappa.ts";
import { levelsOf, type Scale, toLevel } from "./scale.ts";

/** Pairs are listed among this many raters, the busiest. Alpha covers them all. */
const RATERS_PAIRED = 6;

/** Each rater's score for one answer. */
export type Ratings = ReadonlyMap<string, number>;

function variance(values: number[]): number {
  return (standardDeviation(values) ?? 0) ** 2;
}

/** Krippendorff's alpha for interval data. Each unit holds the two or more scores of one item. */
export function krippendorff(units: number[][]): number | null {
  const values = units.flat();
  const overall = variance(values);
  if (overall === 0) return null;
  return 1 - sumBy(units, (unit) => unit.length * variance(unit)) / values.length / overall;
}

export function quadraticKappa(a: readonly number[], b: readonly number[], scale: Scale): number | null {
  return kappa(a.map(toLevel), b.map(toLevel), levelsOf(scale), "quadratic");
}

export function raterAgreement(items: readonly Ratings[], scale: Scale): RaterAgreement {
  const names = items.flatMap((ratings) => [...ratings.keys()]);
  const workloads = [...Map.groupBy(names, (name) => name)];
  const busiest = workloads
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, RATERS_PAIRED)
    .map(([name]) => name)
    .sort();
  const shared = items.filter((ratings) => ratings.size > 1);
  const pairs = busiest.flatMap((a, index) =>
    busiest.slice(index + 1).flatMap((b) => {
      const both = shared.filter((ratings) => ratings.has(a) && ratings.has(b));
      if (both.length === 0) return [];
      const scoresBy = (rater: string): number[] => both.flatMap((ratings) => ratings.get(rater) ?? []);
      const [x, y] = [scoresBy(a), scoresBy(b)];
      return { a, b, n: both.length, spearman: spearman(x, y), kappa_quadratic: quadraticKappa(x, y, scale) };
    }),
  );
  return {
    raters: workloads.length,
    shared_items: shared.length,
    alpha: krippendorff(shared.map((ratings) => [...ratings.values()])),
    pairs,
  };
}
