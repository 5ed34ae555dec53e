import { binomialAtLeast, logChoose } from "../statistics/distributions.ts";
import { addCounts, type Counts, NO_COUNTS, passRate, scored } from "./counts.ts";

/**
 * What became of a case that the baseline passed and the planned trials did not.
 * - `open`: more trials would settle it.
 * - `repeated`: it fails every time, but the baseline has too few trials to show that it ever passed reliably.
 */
export type Flip = "open" | "cleared" | "repeated" | "broken";

/** No break is confirmed on fewer failures than this, however sure the baseline. */
const LEAST_FAILURES = 8;
const MOST_TRIALS = 64;
const RELIABLE_RATE = 0.8;
/** The share of cases that pass a one-trial baseline by luck, and then fail eight times running. */
const LUCKY_PASS_RATE = 0.002;

/** One or two trials in the baseline are too few to confirm a case's break alone. */
export function isThin(before: Counts): boolean {
  return scored(before) < 3;
}

/** The chance that a flaky case, whose pass rate could be anything, gives just these results before and now. */
function coincidence(before: Counts, now: Counts): number {
  const trials = scored(before) + scored(now);
  const ways = logChoose(scored(before), before.passed) + logChoose(scored(now), now.passed);
  return Math.exp(ways - logChoose(trials, before.passed + now.passed)) / (trials + 1);
}

/**
 * With a tenth of the cases flaky, this bar lets about one run in a thousand confirm a break that is not there.
 * It falls as the run grows, so a larger run needs more failures in a row.
 */
function isBroken(before: Counts, now: Counts, cases: number): boolean {
  return (
    now.failed >= LEAST_FAILURES &&
    passRate(before) - passRate(now) >= 0.5 &&
    coincidence(before, now) <= 0.01 / Math.max(cases, 180)
  );
}

/** The failures in a row that would settle an open flip. */
export function failuresWanted(before: Counts, now: Counts, cases: number): number {
  if (isThin(before)) return LEAST_FAILURES - now.failed;
  let more = 1;
  while (scored(now) + more < MOST_TRIALS && !isBroken(before, { ...now, failed: now.failed + more }, cases))
    more++;
  return more;
}

/** Whether the baseline passed a case often enough for a run of failures to stand out. */
export function wasReliable(before: Counts): boolean {
  return passRate(before) >= RELIABLE_RATE;
}

/** Follows a case through its phases. The first answer stands, so later trials never undo a finding. */
export function followFlip(before: Counts, phases: readonly Counts[], cases: number): Flip | undefined {
  const planned = phases[0] ?? NO_COUNTS;
  if (planned.failed === 0 || !wasReliable(before) || passRate(planned) >= passRate(before)) return undefined;
  const thin = isThin(before);
  // A break may still pass now and then. Only a spotless baseline can tell that from flakiness.
  const passesAllowed = before.failed === 0 && before.passed >= 5 ? 1 : 0;
  let now = NO_COUNTS;
  for (const phase of phases) {
    now = addCounts(now, phase);
    if (!thin && isBroken(before, now, cases)) return "broken";
    if (now.passed > passesAllowed) return "cleared";
    if (scored(now) >= (thin ? LEAST_FAILURES : MOST_TRIALS)) return "repeated";
  }
  return "open";
}

/** Where nothing is run again, a flip is taken at its word. */
export function plainFlip(before: Counts, planned: Counts, critical: boolean): Flip | undefined {
  if (planned.failed === 0 || !wasReliable(before)) return undefined;
  return planned.passed === 0 || (critical && before.failed === 0) ? "broken" : undefined;
}

/** One repeated failure may be a case that the baseline passed by luck. Several among few cases are not. */
export function tooManyForLuck(repeated: number, cases: number): boolean {
  return repeated > 1 && binomialAtLeast(repeated, cases, LUCKY_PASS_RATE) < 0.01;
}
