import type { QuotaName } from "@flipgate/schema";
import { DAY_MS } from "@flipgate/traces";

export type PeriodicQuota = Exclude<QuotaName, "concurrent_runs">;

/** When the UTC minute, day or month that holds `time` ends. */
export function resetTime(quota: PeriodicQuota, time: number): number {
  if (quota === "spend_usd_per_month") {
    const date = new Date(time);
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1);
  }
  const length = quota === "requests_per_minute" ? 60_000 : DAY_MS;
  return (Math.floor(time / length) + 1) * length;
}
