import type { Reason } from "@flipgate/schema";
import { mean, standardDeviation, sumBy } from "../statistics/descriptive.ts";
import { normalCdf } from "../statistics/distributions.ts";
import { pairedT } from "../statistics/paired-t.ts";

/** One case's values of some figure, with at least one on each side. */
export interface Samples {
  before: number[];
  now: number[];
}

/** The mean over cases, each weighing the same however many trials it had. */
export function meanOf(cases: readonly Samples[], side: keyof Samples): number {
  return sumBy(cases, (samples) => mean(samples[side]) ?? 0) / cases.length;
}

/**
 * Whether the mean moved by more than it does between trials. A baseline with repeats shows that spread itself,
 * so a large change in one case counts. Without repeats, only the differences between cases can show it.
 */
export function beyondNoise(cases: readonly Samples[], alpha: number): boolean {
  if (cases.some(({ before }) => before.length > 2)) {
    const variance = sumBy(
      cases,
      ({ before, now }) => (standardDeviation(before) ?? 0) ** 2 * (1 / before.length + 1 / now.length),
    );
    const moved = Math.abs(meanOf(cases, "now") - meanOf(cases, "before")) * cases.length;
    return variance === 0 ? moved > 0 : normalCdf(-moved / Math.sqrt(variance)) < alpha;
  }
  const means = (side: keyof Samples) => cases.map((samples) => mean(samples[side]) ?? 0);
  return (pairedT(means("now"), means("before")).p ?? 0) < 0.05;
}

/** A figure past its limit blocks only where the change is `real`. */
export function overLimit(code: string, message: string, real: boolean): Reason {
  return real
    ? { code, effect: "fail", message }
    : { code, effect: "notice", message: `${message} That is within noise, so it does not block.` };
}
