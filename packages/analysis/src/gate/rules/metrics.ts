import { own, type Reason, type Tally } from "@flipgate/schema";
import { mean } from "../../statistics/descriptive.ts";
import type { Assessment, Category } from "../assess.ts";
import { exceeds } from "../counts.ts";
import { beyondNoise, meanOf, overLimit } from "../noise.ts";
import { isScored } from "../subject.ts";
import { commands } from "../wording.ts";

function scores(tally: Tally | undefined, metric: string): number[] {
  return own(tally?.metrics, metric) ?? [];
}

/** The mean of each reference metric that the settings name. */
export function* metricMeans({ name, gated, compared, limits }: Category, run: Assessment): Iterable<Reason> {
  for (const [metric, { tolerance, min }] of Object.entries(limits.metrics ?? {})) {
    const now = mean(gated.flatMap(({ planned }) => mean(scores(planned, metric)) ?? []));
    if (now === null) {
      // A project's limit passes over categories that never used the metric.
      const named = own(own(run.evidence.settings.categories, name)?.metrics, metric) !== undefined;
      const lost = compared.some(({ evidence }) => scores(evidence.baseline?.tally, metric).length > 0);
      if ((named || lost) && gated.some(isScored)) yield unscored(metric, name);
      continue;
    }
    if (min !== undefined && exceeds(min, now, 1)) {
      const message = `Mean ${metric} in ${name} is ${now.toFixed(3)}, below its minimum of ${min}.`;
      yield { code: "metric_minimum", effect: "fail", message };
    }
    if (tolerance === undefined || compared.length === 0) continue;
    const cases = compared
      .map(({ before, planned }) => ({ before: scores(before, metric), now: scores(planned, metric) }))
      .filter((samples) => samples.before.length > 0 && samples.now.length > 0);
    if (cases.length === 0) continue;
    const [was, is] = [meanOf(cases, "before"), meanOf(cases, "now")];
    if (!exceeds(was - is, tolerance, 1)) continue;
    const message = `Mean ${metric} in ${name} fell from ${was.toFixed(3)} to ${is.toFixed(3)}; the tolerance is ${tolerance}.`;
    yield overLimit("metric_drop", message, !run.retesting || beyondNoise(cases, run.alpha));
  }
}

/** A limit on a metric that no case scores would guard nothing. */
export function* unusedMetrics({ evidence, subjects }: Assessment): Iterable<Reason> {
  for (const metric of Object.keys(evidence.settings.metrics ?? {})) {
    if (subjects.some(({ planned }) => scores(planned, metric).length > 0)) continue;
    yield { ...unscored(metric, "this run"), effect: "notice" };
  }
}

function unscored(metric: string, where: string): Reason {
  return {
    code: "metric_unknown",
    effect: "inconclusive",
    message: `There is a limit on ${metric}, but no case in ${where} was scored on it. Add it to the cases' min_score, or remove the limit.`,
    command: commands.run,
  };
}
