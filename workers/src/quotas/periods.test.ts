import { expect, test } from "vitest";
import { resetTime } from "./periods.ts";

test.each([
  ["requests_per_minute", "2026-03-01T10:00:00.000Z", "2026-03-01T10:01:00.000Z"],
  ["traces_per_day", "2026-02-28T23:59:59.999Z", "2026-03-01T00:00:00.000Z"],
  ["spend_usd_per_month", "2026-01-31T12:00:00.000Z", "2026-02-01T00:00:00.000Z"],
  ["spend_usd_per_month", "2026-12-01T00:00:00.000Z", "2027-01-01T00:00:00.000Z"],
] as const)("%s at %s starts again at %s", (quota, time, reset) => {
  expect(new Date(resetTime(quota, Date.parse(time))).toISOString()).toBe(reset);
});
