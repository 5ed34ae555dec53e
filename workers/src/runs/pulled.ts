import {
  describeIssues,
  FlipgateError,
  LIMITS,
  type LocalJob,
  type LocalResult,
  Output,
  type RunStatus,
  reportedError,
  toQuestion,
} from "@flipgate/schema";
import { isActive, type RunRecord, readCase } from "@flipgate/store";
import { requirePermission } from "../access/permit.ts";
import { type Job, jobKey, NO_ENDPOINT, type Supplied } from "../runner/job.ts";
import type { Claim } from "../runner/pull-desk.ts";
import { coordinatorOf, dispatcherOf } from "../runner/stubs.ts";
import type { Scope } from "../scope.ts";
import { requireRun, workOf } from "./watch.ts";

const ERROR_CHARACTERS = 2_000;

async function requireLocalRun(scope: Scope, id: string): Promise<RunRecord> {
  const run = await requireRun(scope, id);
  // These answers become a baseline without anyone seeing them first.
  if (run.plan.approves) requirePermission(scope.key, "approve", "answer the top-up of a baseline");
  if (run.facts.source === "local") return run;
  throw new FlipgateError("conflict", `Run ${id} has no jobs to pull. Start one with "local": true.`);
}

export async function claimJobs(
  scope: Scope,
  id: string,
  claim: Claim,
): Promise<{ status: RunStatus; jobs: LocalJob[] }> {
  const run = await requireLocalRun(scope, id);
  const claimed = isActive(run)
    ? await coordinatorOf(scope.env, run.team_id, id).claim(workOf(run), claim)
    : undefined;
  if (!claimed) return { status: (await requireRun(scope, id)).status, jobs: [] };
  const jobs: LocalJob[] = [];
  for (const job of claimed) {
    const item = await readCase(scope.team, run.project, job.page, job.case_id);
    jobs.push({
      job: jobKey(job),
      ...toQuestion(item, run.facts.retrieval),
      turns: item.turns?.map((turn) => turn.input) ?? [],
    });
  }
  return { status: "running", jobs };
}

function toSupplied({ output, error = reportedError(output) }: LocalResult): Supplied {
  if (error !== undefined || output === undefined)
    return { error: error?.slice(0, ERROR_CHARACTERS) || "The pipeline gave no output" };
  if (Buffer.byteLength(JSON.stringify(output)) > LIMITS.outputBytes) {
    return { error: `The output is over the limit of ${LIMITS.outputBytes / 2 ** 20} MiB` };
  }
  const parsed = Output.safeParse(output);
  return parsed.success
    ? { output: parsed.data }
    : { error: `The answer is not an output: ${describeIssues(parsed.error)}` };
}

/** Counts the results whose jobs were still open. */
export async function acceptResults(scope: Scope, id: string, results: LocalResult[]): Promise<number> {
  const run = await requireLocalRun(scope, id);
  if (!isActive(run)) return 0;
  const open = await coordinatorOf(scope.env, run.team_id, id).receive(results.map((result) => result.job));
  const jobs = results.flatMap((result, index): Job[] => {
    const job = open[index];
    return job ? [{ ...job, endpoint: NO_ENDPOINT, supplied: JSON.stringify(toSupplied(result)) }] : [];
  });
  await dispatcherOf(scope.env, run.team_id, NO_ENDPOINT).accept(jobs);
  return jobs.length;
}
