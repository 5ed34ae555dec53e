import { z } from "zod";
import { coreChecks } from "./core.ts";

export { METRICS, Metric } from "./core.ts";
export { Needle } from "./options.ts";

export const Checks = z
  .strictObject({ ...coreChecks })
  .partial()
  .meta({ id: "Checks" });
export type Checks = z.infer<typeof Checks>;

export const Expect = Checks.extend({
  stages: z.record(z.string().min(1), Checks).optional().describe("Checks on the output's `stages`, by name"),
}).meta({ id: "Expect" });
export type Expect = z.infer<typeof Expect>;
