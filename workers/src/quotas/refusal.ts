import { FlipgateError, type QuotaName } from "@flipgate/schema";
import { type PeriodicQuota, resetTime } from "./periods.ts";

export class QuotaError extends FlipgateError {
  /** Absent where waiting cannot help. */
  readonly retryAfterSeconds?: number;

  constructor(quota: QuotaName, limit: number, detail: string, retryAfterSeconds?: number) {
    super("quota_exceeded", `The team's quota ${quota} is ${limit}. ${detail}`);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function neverFits(quota: QuotaName, limit: number): QuotaError {
  return new QuotaError(quota, limit, "This needs more than that. Ask the operator to raise it.");
}

export function usedUp(quota: PeriodicQuota, limit: number, detail = "It is used up"): QuotaError {
  if (limit === 0) return neverFits(quota, limit);
  const reset = resetTime(quota, Date.now());
  const until = `${detail}, until ${new Date(reset).toISOString()}.`;
  return new QuotaError(quota, limit, until, Math.max(1, Math.ceil((reset - Date.now()) / 1000)));
}
