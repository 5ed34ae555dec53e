import { setTimeout as sleep } from "node:timers/promises";
import { type Approval, type Baseline, VERDICT_EXIT } from "@flipgate/schema";
import type { Pipeline } from "../pipelines/pipeline.ts";
import type { Workspace } from "../workspace.ts";
import { followRun } from "./follow.ts";

/** Approves a run, sees any top-up through, and sets the exit code from how that went. */
export async function approve(
  workspace: Workspace,
  body: Approval,
  startPipeline?: () => Pipeline,
): Promise<Baseline> {
  const { client, project } = workspace;
  let baseline = await client.approveBaseline({ project, body });
  if (baseline.status === "pending") await followRun(workspace, baseline.run, startPipeline);
  for (let pause = 0; baseline.status === "pending"; pause = 250) {
    await sleep(pause);
    baseline = await client.getBaseline({ project, id: baseline.id });
  }
  process.exitCode = baseline.status === "approved" ? 0 : VERDICT_EXIT.inconclusive;
  return baseline;
}

export function describeBaseline({ status, run, dataset, branch, case_count, trials }: Baseline): string {
  if (status !== "approved") return `Not approved: run ${run} did not complete the trials.`;
  return `Run ${run} is now the baseline of ${dataset} on ${branch} (cases: ${case_count}, trials: ${trials}).`;
}
