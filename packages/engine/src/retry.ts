import type { FaultFacts } from "@flipgate/schema";

const FIRST_WAIT_MS = 250;
const LONGEST_BACKOFF_MS = 20_000;

export function isRetryable({ kind }: FaultFacts): boolean {
  return kind === "transient" || kind === "rate_limit";
}

/** The endpoint's own wish, or else a doubling wait with jitter, so that failed calls do not return together. */
export function waitBefore(failures: number, fault: FaultFacts, random: () => number): number {
  if (fault.retryAfterMs !== undefined) return fault.retryAfterMs;
  const first = fault.kind === "rate_limit" ? 8 * FIRST_WAIT_MS : FIRST_WAIT_MS;
  return Math.min(first * 2 ** Math.max(0, failures - 1), LONGEST_BACKOFF_MS) * (0.75 + random() / 2);
}
