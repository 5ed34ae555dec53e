import { z } from "zod";
import { Time } from "./primitives.ts";

export const Right = z
  .enum(["gating", "advisory", "lapsed"])
  .describe("`lapsed` used to gate, and makes runs inconclusive until it is recalibrated or retired");
export type Right = z.infer<typeof Right>;

/** One entry in the record from which a judge's right to gate follows. */
export const RightEvent = z.object({
  dimension: z.string(),
  event: z.enum(["granted", "refused", "drifted", "retired"]),
  version: z.string().describe("The hash of the judge's version"),
  reason: z.string(),
  calibration: z.string().nullable(),
  created_by: z.string(),
  created_at: Time,
});
export type RightEvent = z.infer<typeof RightEvent>;

export const DimensionRight = z.object({ name: z.string(), right: Right, reason: z.string() });
export type DimensionRight = z.infer<typeof DimensionRight>;

export const JudgeRights = z
  .object({
    judge: z.string(),
    version: z.string(),
    dimensions: z.array(DimensionRight),
    history: z.array(RightEvent).describe("The latest 200 events, newest first"),
  })
  .meta({ id: "JudgeRights" });
export type JudgeRights = z.infer<typeof JudgeRights>;
