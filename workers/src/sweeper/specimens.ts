import { caseOfTrace, type Expect, type MonitorSettings, own, type StoredTrace } from "@flipgate/schema";
import type { Specimen } from "@flipgate/store";

type Checks = Pick<MonitorSettings, "expect" | "categories">;

/** The monitor's checks, with the category's own laid over them. */
export function expectOf({ expect, categories }: Checks, category: string): Expect {
  return { ...expect, ...own(categories, category)?.expect };
}

export function toSpecimen(trace: StoredTrace, monitor: Checks): Specimen {
  return { item: { ...caseOfTrace(trace), expect: expectOf(monitor, trace.category) }, output: trace.output };
}
