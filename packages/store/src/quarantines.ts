import type { Page, PageQuery, Quarantine } from "@flipgate/schema";
import { and, gt, type SQL } from "drizzle-orm";
import { readPage } from "./paging.ts";
import { quarantines } from "./tables/flakiness.ts";
import { now, owned, type Team } from "./team.ts";

function inForce(team: Team, project: string, dataset: string): SQL | undefined {
  return and(owned(team, quarantines, { project, dataset }), gt(quarantines.expires_at, now()));
}

export async function putQuarantine(
  team: Team,
  project: string,
  dataset: string,
  quarantine: Quarantine,
): Promise<void> {
  await team.db
    .insert(quarantines)
    .values({ team_id: team.id, project, dataset, ...quarantine })
    .onConflictDoUpdate({
      target: [quarantines.team_id, quarantines.project, quarantines.dataset, quarantines.case_id],
      set: quarantine,
    });
}

export async function deleteQuarantine(
  team: Team,
  project: string,
  dataset: string,
  case_id: string,
): Promise<boolean> {
  return (
    (await team.db.delete(quarantines).where(owned(team, quarantines, { project, dataset, case_id }))).meta
      .changes > 0
  );
}

export function listQuarantines(
  team: Team,
  project: string,
  dataset: string,
  query: PageQuery,
): Promise<Page<Quarantine>> {
  return readPage(team, query, {
    table: quarantines,
    where: inForce(team, project, dataset),
    by: "case_id",
    present: ({ team_id, project: _project, dataset: _dataset, ...item }) => item,
  });
}

export async function findQuarantinedIds(team: Team, project: string, dataset: string): Promise<string[]> {
  const rows = await team.db
    .select({ id: quarantines.case_id })
    .from(quarantines)
    .where(inForce(team, project, dataset));
  return rows.map((row) => row.id);
}
