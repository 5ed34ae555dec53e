import type { Interval } from "@flipgate/schema";
import { sumBy } from "../statistics/descriptive.ts";
import { normalQuantile } from "../statistics/distributions.ts";

const MOST_STEPS = 100;

/** These keep the fit finite where length decides every pair, or b wins them all. They weigh less than one pair. */
const INTERCEPT_PRIOR = 0.1;
const SLOPE_PRIOR = 0.001;

const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

/**
 * The chance that b wins a pair of equal lengths: the intercept of a logistic regression of b's points on
 * tanh(extra length / its root mean square). If b is always the longer, the data cannot tell length from merit,
 * and the interval widens to say so.
 */
export function lengthControlled(
  pairs: readonly { points: number; extraLength: number }[],
): { rate: number; interval: Interval } | undefined {
  const typical = Math.sqrt(sumBy(pairs, (pair) => pair.extraLength ** 2) / pairs.length);
  if (!(typical > 0)) return undefined;
  const data = pairs.map(({ points, extraLength }) => ({ y: points, x: Math.tanh(extraLength / typical) }));
  let [intercept, slope, variance] = [0, 0, 0];
  for (let step = 0; step < MOST_STEPS; step++) {
    let [g0, g1] = [-INTERCEPT_PRIOR * intercept, -SLOPE_PRIOR * slope];
    let [h00, h01, h11] = [INTERCEPT_PRIOR, 0, SLOPE_PRIOR];
    for (const { x, y } of data) {
      const p = logistic(intercept + slope * x);
      const weight = p * (1 - p);
      g0 += y - p;
      g1 += (y - p) * x;
      h00 += weight;
      h01 += weight * x;
      h11 += weight * x * x;
    }
    const determinant = h00 * h11 - h01 * h01;
    const [d0, d1] = [(h11 * g0 - h01 * g1) / determinant, (h00 * g1 - h01 * g0) / determinant];
    // Newton's step overshoots where the outcomes are nearly separated.
    const size = Math.hypot(d0, d1);
    const damping = Math.min(1, 2 / size);
    intercept += damping * d0;
    slope += damping * d1;
    variance = h11 / determinant;
    if (size < 1e-9) break;
  }
  const half = normalQuantile(0.975) * Math.sqrt(variance);
  return { rate: logistic(intercept), interval: [logistic(intercept - half), logistic(intercept + half)] };
}
