import type { Spending } from "@flipgate/store";
import type { Job } from "../runner/job.ts";

/**
 * The jobs that may go out now. Slices start at one call and at most double, and each risks half of what is left at
 * the dearest price seen. Once a call no longer fits, the judge's jobs get only what the cache holds.
 */
export function withinBudget(
  jobs: Job[],
  budgetUsd: number,
  spending: Spending,
  estimatedCallUsd: number,
): Job[] {
  const price = spending.dearest ?? estimatedCallUsd;
  const left = budgetUsd - spending.spent - spending.unpriced * price;
  if (left < price)
    return jobs.map((job) => (job.judge ? { ...job, judge: { ...job.judge, overBudget: true } } : job));
  const affordable = price > 0 ? Math.floor(left / price / 2) : jobs.length;
  return jobs.slice(0, Math.max(1, Math.min(affordable, spending.jobs)));
}
