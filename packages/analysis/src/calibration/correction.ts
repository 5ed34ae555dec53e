import type { Corrected, Correction } from "@flipgate/schema";
import { pearson } from "../statistics/correlation.ts";
import { mean, standardDeviation } from "../statistics/descriptive.ts";
import { studentQuantile } from "../statistics/distributions.ts";
import { passes, type Scale } from "./scale.ts";

/** With fewer labels than this the interval cannot be trusted. */
export const SMALLEST_SAMPLE = 30;

/** One answer of a run. `human` is set on a random sample of them. */
export interface Prediction {
  judge: number | undefined;
  human?: number;
}

const clamp = (value: number, [low, high]: Scale): number => Math.min(high, Math.max(low, value));
const spread = (values: number[]): number => standardDeviation(values) ?? 0;

/**
 * Prediction-powered inference with a tuned weight: the people's mean on the sample, moved by how far the judge's
 * mean on the sample lies from its mean on every answer. The weight falls to nothing for a judge that knows nothing.
 */
function correct(
  predictions: readonly Prediction[],
  value: (score: number) => number,
  range: Scale,
): Corrected {
  const judged = mean(predictions.flatMap(({ judge }) => (judge === undefined ? [] : value(judge)))) ?? 0;
  // A failure of the judge is a poor prediction, which the labels correct like any other.
  const sample = predictions.flatMap(({ judge, human }) =>
    human === undefined ? [] : { y: value(human), f: judge === undefined ? judged : value(judge) },
  );
  const [y, f] = [sample.map((item) => item.y), sample.map((item) => item.f)];
  const weight = clamp(((pearson(y, f) ?? 0) * spread(y)) / (spread(f) || 1), [0, 1]);
  const residuals = sample.map((item) => item.y - weight * item.f);
  const estimate = weight * judged + (mean(residuals) ?? 0);

  // One added miss of a whole level keeps a sample without misses from claiming certainty.
  const [n, all] = [sample.length, predictions.length];
  const variance = (values: number[]): number => spread(values) ** 2 + 1 / n;
  const error = Math.sqrt((variance(residuals) / n) * (1 - n / all) + variance(y) / all);
  const half = studentQuantile(0.975, n - 2) * error;
  return {
    judged,
    estimate: clamp(estimate, range),
    interval: [clamp(estimate - half, range), clamp(estimate + half, range)],
  };
}

/** The mean and the pass rate that people would find. The labelled answers must be a random sample of all. */
export function correctByLabels(
  predictions: readonly Prediction[],
  scale: Scale,
  passScore: number,
): Correction {
  return {
    labelled: predictions.filter(({ human }) => human !== undefined).length,
    population: predictions.length,
    mean: correct(predictions, (score) => score, scale),
    pass_rate: correct(predictions, (score) => Number(passes(score, passScore)), [0, 1]),
  };
}
