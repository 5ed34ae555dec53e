import { type DimensionSummary, own } from "@flipgate/schema";
import { mean, sum, sumBy } from "../statistics/descriptive.ts";
import type { Assessed } from "./assess.ts";
import { caseMeans, meanInterval } from "./readings.ts";

export type Figures = Omit<DimensionSummary, "verdict">;

export function summariseGate(gate: Assessed, trials: number): Figures {
  const { dimension, readings, drop } = gate;
  const { name, scale } = dimension;
  const span = scale[1] - scale[0];
  const answers = readings.length * trials;
  const scored = sumBy(readings, ({ planned }) => planned.length);
  const total = sumBy(readings, ({ planned }) => sum(planned));
  const means = caseMeans(readings, ({ planned }) => planned);
  const compared = readings.filter(({ plannedChanges }) => plannedChanges.length > 0);
  const changes = caseMeans(compared, ({ plannedChanges }) => plannedChanges);
  const gaps = gate.cases.flatMap(({ now }) =>
    now.flatMap(({ phase, gaps }) => (phase ? [] : (own(gaps, name) ?? []))),
  );
  const bound = (score: number): number => (total + (answers - scored) * score) / answers;
  return {
    name,
    category: gate.category,
    standing: gate.standing,
    scale,
    answers,
    scored,
    mean: mean(means),
    interval: meanInterval(means, scale),
    bounds: [bound(scale[0]), bound(scale[1])],
    compared: compared.length,
    baseline_mean: mean(compared.flatMap(({ before }) => before ?? [])),
    difference: mean(changes),
    difference_interval: meanInterval(changes, [-span, span]),
    retested_difference: drop?.retested ? 0 - drop.value : null,
    tolerance: gate.tolerance,
    min: gate.min ?? null,
    disagreement: mean(gaps),
    split_rate: mean(gaps.map((gap) => Number(gap >= span / 2))),
  };
}
