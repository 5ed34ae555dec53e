import type { Run } from "@flipgate/schema";
import { type Pipeline, PipelineStopped } from "../pipelines/pipeline.ts";
import { hasEnded, PATIENT_RETRIES, serveJobs } from "../pipelines/serve-jobs.ts";
import { warn } from "../terminal.ts";
import type { Workspace } from "../workspace.ts";
import { progressBar } from "./progress.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const CANCEL_MS = 10_000;

class Interrupted extends Error {}

async function waitForEnd({ client, project }: Workspace, id: string, signal: AbortSignal): Promise<Run> {
  const bar = progressBar();
  const query = { wait_ms: bar.live ? 250 : 20_000 };
  try {
    for (;;) {
      const run = await client.getRun({ project, id, query, signal, retries: PATIENT_RETRIES });
      if (hasEnded(run)) return run;
      bar.update(run.progress);
    }
  } finally {
    bar.clear();
  }
}

/** Waits for a run to end, answering its jobs if it is local. Ctrl-C, or the pipeline's death, cancels it. */
export async function followRun(
  workspace: Workspace,
  id: string,
  startPipeline?: () => Pipeline,
): Promise<Run> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new Interrupted("Interrupted."));
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const pipeline = startPipeline?.();
  if (pipeline) serveJobs(workspace, id, pipeline, stop.signal).catch((error) => stop.abort(error));
  try {
    return await waitForEnd(workspace, id, stop.signal);
  } catch (error) {
    if (!(error instanceof Interrupted || error instanceof PipelineStopped)) throw error;
    warn(`${error.message}\nCancelling run ${id}.`);
    const { client, project } = workspace;
    const signal = AbortSignal.timeout(CANCEL_MS);
    await client.cancelRun({ project, id, signal, retries: 3 });
    return await waitForEnd(workspace, id, signal);
  } finally {
    stop.abort();
    await pipeline?.close();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
