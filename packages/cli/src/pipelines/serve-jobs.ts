import { LIMITS, type LocalResult, type RunStatus } from "@flipgate/schema";
import type { Workspace } from "../workspace.ts";
import { answerer } from "./answerer.ts";
import type { Pipeline } from "./pipeline.ts";

/** About a minute of attempts, which outlasts a restart of the server. */
export const PATIENT_RETRIES = 30;

const HEARTBEAT_MS = 2_000;
const IDLE_WAIT_MS = 5_000;
/** Jobs held beyond those being answered, so that a fast pipeline never waits for the network. */
const SPARE_JOBS = 64;

export function hasEnded({ status }: { status: RunStatus }): boolean {
  return status === "finished" || status === "cancelled";
}

/** Takes from `results` as many as fit well within one request. */
function takeBatch(results: LocalResult[]): LocalResult[] {
  let length = 0;
  const full = results.findIndex((result) => {
    length += Buffer.byteLength(JSON.stringify(result));
    return length > 2 * LIMITS.outputBytes;
  });
  return results.splice(0, full === -1 ? results.length : Math.max(full, 1));
}

/**
 * Answers a local run's jobs until it ends, or throws PipelineStopped. Requests go one after another, so
 * `holding` is always exact, and a job whose claim or result got lost is offered again.
 */
export async function serveJobs(
  { client, project }: Workspace,
  id: string,
  pipeline: Pipeline,
  signal: AbortSignal,
): Promise<void> {
  const call = { project, id, signal, retries: PATIENT_RETRIES };
  const answer = answerer(pipeline);
  const holding = new Set<string>();
  const finished: LocalResult[] = [];
  let stopped: unknown;
  let wake = (): void => {};

  for (;;) {
    while (finished.length > 0) {
      const body = takeBatch(finished);
      await client.postResults({ ...call, body });
      for (const { job } of body) holding.delete(job);
    }
    if (stopped) throw stopped;

    const claim = await client.claimJobs({
      ...call,
      body: {
        limit: Math.max(0, pipeline.concurrency + SPARE_JOBS - holding.size),
        wait_ms: holding.size === 0 ? IDLE_WAIT_MS : 0,
        holding: [...holding],
      },
    });
    if (hasEnded(claim)) return;
    for (const { job, turns, ...question } of claim.jobs) {
      if (holding.has(job)) continue;
      holding.add(job);
      answer(question, turns)
        .then((attempt) => finished.push({ job, ...attempt }))
        .catch((error) => {
          stopped = error;
        })
        .finally(() => wake());
    }

    if (holding.size > 0 && finished.length === 0 && !stopped) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, HEARTBEAT_MS).unref();
      });
    }
  }
}
