import {
  type Case,
  type Expect,
  frozenChunks,
  type MonitorSettings,
  own,
  type StoredTrace,
} from "@flipgate/schema";
import type { Specimen } from "@flipgate/store";

type Checks = Pick<MonitorSettings, "expect" | "categories">;

/** The monitor's checks, with the category's own laid over them. */
export function expectOf({ expect, categories }: Checks, category: string): Expect {
  return { ...expect, ...own(categories, category)?.expect };
}

/** The trace's context, with what the pipeline retrieved frozen into it. */
function contextOf({ context, output }: StoredTrace): Case["context"] {
  const chunks = output.retrieved_chunks;
  if (!chunks?.length || frozenChunks({ context }).length > 0) return context;
  return typeof context === "string" || Array.isArray(context)
    ? { given: context, chunks }
    : { ...context, chunks };
}

export function toSpecimen(trace: StoredTrace, monitor: Checks): Specimen {
  const { id, category, input, output } = trace;
  return {
    item: { id, category, input, context: contextOf(trace), expect: expectOf(monitor, category) },
    output,
  };
}
