import { addLogEntry, type BaselineRecord, type Track, writeSnapshot } from "@flipgate/store";
import type { Scope } from "../scope.ts";
import { promote } from "./advance.ts";
import { type Choice, combine, type Lineage } from "./choose.ts";

/** What a run is compared with. */
export interface Comparison {
  baseline?: BaselineRecord;
  snapshot?: string;
  trunkSnapshot?: string;
}

/** Turns a choice into one set of cases. On the default branch, that promotes the approvals which were merged. */
export async function settleChoice(
  { team, actor, key }: Scope,
  track: Track,
  lineage: Lineage,
  choice: Choice,
): Promise<Comparison> {
  let { trunk, approvals } = choice;
  if (
    lineage.branch === lineage.defaultBranch &&
    !choice.alone &&
    approvals.some((item) => item.promoted_at === null)
  ) {
    const merged = approvals.filter((item) => item.promoted_at === null);
    trunk = await promote(team, track, lineage.defaultBranch, merged, lineage.commit);
    await addLogEntry(team, {
      actor,
      key_id: key?.id ?? null,
      action: "promoteMerged",
      project: track.project,
      details: { id: trunk?.id, dataset: track.dataset, branches: merged.map((item) => item.branch) },
      status: "done",
    });
    approvals = [];
  }
  const trunkSnapshot = trunk?.snapshot ?? undefined;
  const newest = approvals.at(-1);
  if (!newest) return { baseline: trunk, snapshot: trunkSnapshot, trunkSnapshot };
  if (choice.alone || (approvals.length === 1 && newest.trunk_snapshot === (trunkSnapshot ?? null))) {
    return {
      baseline: newest,
      snapshot: newest.snapshot ?? undefined,
      trunkSnapshot: newest.trunk_snapshot ?? undefined,
    };
  }
  const snapshot = await writeSnapshot(
    team,
    track.project,
    await combine(team, track.project, trunk, approvals),
  );
  return { baseline: newest, snapshot, trunkSnapshot };
}
