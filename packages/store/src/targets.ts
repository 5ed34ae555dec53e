import type { NamedTarget, Page, PageQuery, Target } from "@flipgate/schema";
import { readPage } from "./paging.ts";
import { targets } from "./tables/projects.ts";
import { now, owned, type Team } from "./team.ts";

function present({ name, settings, updated_at }: typeof targets.$inferSelect): NamedTarget {
  return { name, ...settings, updated_at };
}

export async function putTarget(
  team: Team,
  project: string,
  name: string,
  settings: Target,
): Promise<NamedTarget> {
  const row = { team_id: team.id, project, name, settings, updated_at: now() };
  await team.db
    .insert(targets)
    .values(row)
    .onConflictDoUpdate({ target: [targets.team_id, targets.project, targets.name], set: row });
  return present(row);
}

export async function findTarget(
  team: Team,
  project: string,
  name: string,
): Promise<NamedTarget | undefined> {
  const [row] = await team.db
    .select()
    .from(targets)
    .where(owned(team, targets, { project, name }));
  return row && present(row);
}

export function listTargets(team: Team, project: string, query: PageQuery): Promise<Page<NamedTarget>> {
  return readPage(team, query, {
    table: targets,
    where: owned(team, targets, { project }),
    by: "name",
    present,
  });
}

export async function deleteTarget(team: Team, project: string, name: string): Promise<boolean> {
  return (await team.db.delete(targets).where(owned(team, targets, { project, name }))).meta.changes > 0;
}
