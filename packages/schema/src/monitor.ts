import { z } from "zod";
import { Expect } from "./expect/index.ts";
import { Pattern, userRecord } from "./expect/options.ts";
import { LIMITS } from "./limits.ts";
import { Name, Time } from "./primitives.ts";

export const Redaction = z.strictObject({
  enabled: z.boolean().default(true),
  patterns: z.array(Pattern).max(20).default([]).describe("The team's own, beside the built-in rules"),
});
export type Redaction = z.infer<typeof Redaction>;

const RetentionDays = z.int().min(1).max(730);

export const MonitorSettings = z.strictObject({
  expect: Expect.default({}).describe("Checks on every sampled trace"),
  categories: userRecord(z.strictObject({ expect: Expect })).optional(),
  sample_per_category: z.int().min(1).max(LIMITS.samplePerCategory).default(50),
  dataset: Name.optional().describe("The golden set to run against `target` each night"),
  target: Name.optional(),
  judge: Name.optional(),
  webhook: z.url({ protocol: /^https?$/ }).optional(),
  // These two outlive a request that leaves them out, since a reset would leak or delete traces.
  redaction: Redaction.optional().describe("Keeps its value when left out"),
  retention_days: RetentionDays.optional().describe("90 at first; keeps its value when left out"),
});
export type MonitorSettings = z.infer<typeof MonitorSettings>;

export const Monitor = z
  .object({ ...MonitorSettings.shape, redaction: Redaction, retention_days: RetentionDays, updated_at: Time })
  .meta({ id: "Monitor" });
export type Monitor = z.infer<typeof Monitor>;

/** What holds for a project that has no monitor yet. */
export const MONITOR_DEFAULTS: Omit<Monitor, "updated_at"> = {
  ...MonitorSettings.parse({}),
  redaction: Redaction.parse({}),
  retention_days: 90,
};
