import type { Judge, OpenAiTarget, Page, PageQuery } from "@flipgate/schema";
import { and, desc, sql } from "drizzle-orm";
import { readPage } from "./paging.ts";
import { judges } from "./tables/judges.ts";
import { owned, type Team } from "./team.ts";

/** A version of a judge, with the target of each seat. */
export interface JudgeRecord extends Judge {
  project: string;
  targets: OpenAiTarget[];
}

/** The latest version, unless one is named. */
export async function findJudge(
  team: Team,
  project: string,
  name: string,
  version?: number,
): Promise<JudgeRecord | undefined> {
  const [row] = await team.db
    .select()
    .from(judges)
    .where(owned(team, judges, { project, name, version }))
    .orderBy(desc(judges.version))
    .limit(1);
  return row && { ...row.judge, project, targets: row.targets };
}

/**
 * A version's keys, prices and limits may be brought up to date, since they are outside its hash. False if the
 * number already belongs to another hash.
 */
export async function saveJudge(team: Team, { project, targets, ...judge }: JudgeRecord): Promise<boolean> {
  const { meta } = await team.db
    .insert(judges)
    .values({ team_id: team.id, project, name: judge.name, version: judge.version, judge, targets })
    .onConflictDoUpdate({
      target: [judges.team_id, judges.project, judges.name, judges.version],
      set: { judge, targets },
      setWhere: sql`${judges.judge} ->> 'hash' = ${judge.hash}`,
    });
  return meta.changes > 0;
}

export function listJudges(team: Team, project: string, query: PageQuery): Promise<Page<Judge>> {
  const isLatest = sql`not exists (select 1 from judges later where later.team_id = judges.team_id
    and later.project = judges.project and later.name = judges.name and later.version > judges.version)`;
  const where = and(owned(team, judges, { project }), isLatest);
  return readPage(team, query, { table: judges, where, by: "name", present: (row) => row.judge });
}
