import type { Finished } from "@flipgate/reports";
import type { Study } from "@flipgate/schema";
import { warn } from "../terminal.ts";

const WAIT_MS = 10_000;

type Polled = Study & { progress?: { done: number; total: number } };

/** Waits for a study's findings, and says on stderr how far it has come. */
export async function followStudy<S extends Polled>(
  started: Pick<S, "id">,
  read: (call: { id: string; query: { wait_ms: number } }) => Promise<S>,
): Promise<Finished<Required<S>>> {
  for (;;) {
    const study = await read({ id: started.id, query: { wait_ms: WAIT_MS } });
    if (study.status === "finished") return study as Finished<Required<S>>;
    if (study.status === "cancelled") throw new Error(`${study.id} did not finish. ${study.error}`);
    warn(`${study.id}: ${study.progress?.done ?? 0} of ${study.progress?.total ?? 0} judged.`);
  }
}

/** The exit code of a study that did not establish what it was asked to, as that of an inconclusive run. */
export const UNSETTLED = 3;
