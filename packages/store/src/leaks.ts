import type { Leak, LeakRecord, LeakReport, Page, PageQuery } from "@flipgate/schema";
import { and, eq, isNotNull, isNull, or, sql } from "drizzle-orm";
import { findObject, putObject } from "./objects.ts";
import { readPage } from "./paging.ts";
import { leaks } from "./tables/curation.ts";
import { among, now, owned, type Team } from "./team.ts";

interface LeakOwner {
  project: string;
  dataset: string;
}

/** Keeps each statement well under D1's 2 MB. */
const LEAKS_A_STATEMENT = 500;

function present({ leak, reason, accepted_by, accepted_at }: typeof leaks.$inferSelect): LeakRecord {
  return {
    ...leak,
    acceptance: reason && accepted_by && accepted_at ? { reason, accepted_by, accepted_at } : null,
  };
}

export async function replaceOpenLeaks(
  team: Team,
  owner: LeakOwner,
  branch: string,
  open: readonly Leak[],
): Promise<void> {
  const inserts = [];
  for (let start = 0; start < open.length; start += LEAKS_A_STATEMENT) {
    const rows = JSON.stringify(open.slice(start, start + LEAKS_A_STATEMENT));
    inserts.push(
      team.db
        .insert(leaks)
        .select(
          sql`select ${team.id}, ${owner.project}, ${owner.dataset}, value ->> 'id', ${branch}, value, null, null, null
            from json_each(${rows}) where true`,
        )
        .onConflictDoUpdate({
          target: [leaks.team_id, leaks.project, leaks.dataset, leaks.id],
          set: { branch, leak: sql`excluded.leak` },
        }),
    );
  }
  await team.db.batch([
    team.db.delete(leaks).where(and(owned(team, leaks, { ...owner, branch }), isNull(leaks.reason))),
    ...inserts,
  ]);
}

export function listLeaks(
  team: Team,
  owner: LeakOwner,
  branch: string,
  query: PageQuery,
): Promise<Page<LeakRecord>> {
  const where = and(owned(team, leaks, owner), or(eq(leaks.branch, branch), isNotNull(leaks.reason)));
  return readPage(team, query, { table: leaks, where, by: "id", present });
}

/** The ids of the accepted leaks, or of those among `ids` that were ever found, in order. */
export async function findLeakIds(
  team: Team,
  owner: LeakOwner,
  ids: "accepted" | readonly string[],
): Promise<string[]> {
  const wanted = ids === "accepted" ? isNotNull(leaks.reason) : among(leaks.id, ids);
  const rows = await team.db
    .select({ id: leaks.id })
    .from(leaks)
    .where(and(owned(team, leaks, owner), wanted))
    .orderBy(leaks.id);
  return rows.map(({ id }) => id);
}

export async function acceptLeaks(
  team: Team,
  owner: LeakOwner,
  ids: readonly string[],
  acceptance: { reason: string; accepted_by: string },
): Promise<void> {
  await team.db
    .update(leaks)
    .set({ ...acceptance, accepted_at: now() })
    .where(and(owned(team, leaks, owner), among(leaks.id, ids)));
}

export async function revokeLeakAcceptance(team: Team, owner: LeakOwner, id: string): Promise<boolean> {
  const { meta } = await team.db
    .update(leaks)
    .set({ reason: null, accepted_by: null, accepted_at: null })
    .where(and(owned(team, leaks, { ...owner, id }), isNotNull(leaks.reason)));
  return meta.changes > 0;
}

/** `key` is a hash of everything that the check depended on. */
export async function findLeakReport(
  team: Team,
  project: string,
  key: string,
): Promise<LeakReport | undefined> {
  return (await findObject(team, `projects/${project}/leak-checks/${key}.json`))?.json<LeakReport>();
}

export function putLeakReport(team: Team, project: string, key: string, report: LeakReport): Promise<void> {
  return putObject(team, `projects/${project}/leak-checks/${key}.json`, JSON.stringify(report));
}
