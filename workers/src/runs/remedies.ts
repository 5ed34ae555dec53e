import { commands } from "@flipgate/analysis";
import type { Reason } from "@flipgate/schema";
import type { RunRecord } from "@flipgate/store";

function checksCallOut({ plan: { checkTargets, judging } }: RunRecord): boolean {
  const { embeddings, tokenEmbeddings, scorers } = checkTargets;
  return Boolean(judging ?? embeddings ?? tokenEmbeddings) || Object.keys(scorers).length > 0;
}

/** Where the usual command cannot resolve a reason of this run, puts one that can in its place. */
export function withRemedies(reasons: Reason[], run: RunRecord, stopped: boolean): Reason[] {
  const better = new Map<string | undefined, string>();
  // Only a finished run of every case can be approved.
  if (run.facts.partial || stopped) better.set(commands.approve(run.id), commands.record);
  // A child run would read the same upload, and find the same gaps in it.
  if (run.facts.source === "outputs" && !stopped && !checksCallOut(run))
    better.set(commands.rerun(run.id), commands.run);
  return reasons.map((reason) => {
    const command = better.get(reason.command);
    return command ? { ...reason, command } : reason;
  });
}
