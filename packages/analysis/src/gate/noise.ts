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
 * so a large change in one case counts. Without repeats, only the differences between cases can show it,
 * which is weaker evidence and so meets a lower bar.
 */
export function beyondNoise(cases: readonly Samples[], alpha: number): boolean {
  const moved = (meanOf(cases, "now") - meanOf(cases, "before")) * cases.length;
  if (cases.some(({ before }) => before.length > 2)) {
    const variance = sumBy(
      cases,
      ({ before, now }) => (standardDeviation(before) ?? 0) ** 2 * (1 / before.length + 1 / now.length),
    );
    return normalCdf(-Math.abs(moved) / Math.sqrt(variance)) < alpha;
  }
  // As shares, so that cases of very different sizes that all doubled are seen to agree.
  const shares = cases.map(({ before, now }) => {
    const [was, is] = [mean(before) ?? 0, mean(now) ?? 0];
    return was + is > 0 ? (Math.sign(moved) * (is - was)) / (is + was) : 0;
  });
  const { mean_difference, p } = pairedT(
    shares,
    shares.map(() => 0),
  );
  return (mean_difference ?? 0) > 0 && (p ?? 0) < 10 * alpha;
}

/** Raises the baseline by half of a limit, so that a small real rise cannot be carried over the limit by noise. */
export function halfway(cases: readonly Samples[], limit: number): Samples[] {
  return cases.map(({ before, now }) => ({ before: before.map((value) => value * (1 + limit / 2)), now }));
}

/** A figure past its limit blocks only where the change is `real`. */
export function overLimit(code: string, message: string, real: boolean): Reason {
  return real
    ? { code, effect: "fail", message }
    : { code, effect: "notice", message: `${message} That is within noise, so it does not block.` };
}
