import type { QuotaChange, Quotas } from "@flipgate/schema";
import { and, eq, gte, isNull, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { results, runs } from "./tables/runs.ts";
import { teams } from "./tables/teams.ts";
import { spending } from "./tables/usage.ts";
import { type Bindings, firstIdAt, now, openTeam, owned, type Team } from "./team.ts";

const thisMonth = (): string => now().slice(0, 7);

/** For the operator, who names a team by its slug. */
export async function findTeam(bindings: Bindings, slug: string): Promise<Team | undefined> {
  const row = await drizzle(bindings.DB).select().from(teams).where(eq(teams.slug, slug)).get();
  return row && { ...openTeam(bindings, row.id), quotas: row.quotas };
}

/** Gives the quotas as they then stand. In a JSON patch, null removes a key. */
export async function changeQuotas(team: Team, change: QuotaChange): Promise<Quotas> {
  const [row] = await team.db
    .update(teams)
    .set({ quotas: sql`json_patch(quotas, ${JSON.stringify(change)})` })
    .where(eq(teams.id, team.id))
    .returning({ quotas: teams.quotas });
  return row?.quotas ?? {};
}

function activeRuns(team: Team): SQL {
  return sql`(select count(*) from ${runs} where ${and(owned(team, runs), isNull(runs.finished_at))})`;
}

function casesToday(team: Team): SQL {
  const today = gte(runs.id, firstIdAt("run", Date.parse(now().slice(0, 10))));
  return sql`(select total(plan ->> 'answers') from ${runs} where ${and(owned(team, runs), today)})`;
}

/** A condition of the statement that adds a run, because several requests may want the last place at once. */
export function hasRoomForRun(team: Team, answers: number): SQL | undefined {
  const { concurrent_runs, cases_per_day } = team.quotas ?? {};
  return and(
    concurrent_runs === undefined ? undefined : sql`${activeRuns(team)} < ${concurrent_runs}`,
    cases_per_day === undefined ? undefined : sql`${casesToday(team)} + ${answers} <= ${cases_per_day}`,
  );
}

export function readRunUsage(team: Team): Promise<{ active: number; cases: number }> {
  return team.db.get(sql`select ${activeRuns(team)} as active, ${casesToday(team)} as cases`);
}

export async function findActiveRunIds(team: Team, limit: number): Promise<string[]> {
  const where = and(owned(team, runs), isNull(runs.finished_at));
  const rows = await team.db.select({ id: runs.id }).from(runs).where(where).limit(limit);
  return rows.map(({ id }) => id);
}

/** Safe to repeat. Cached, inherited and uploaded results made no call, and work that made none adds no row. */
export async function recordSpending(team: Team, work: string): Promise<void> {
  await team.db.run(sql`insert or ignore into ${spending}
    select ${team.id}, ${thisMonth()}, ${work}, total(cost_usd), count(*) - count(cost_usd)
    from ${results} where ${owned(team, results, { run_id: work })} and calls > 0 having count(*) > 0`);
}

export function readMonthSpending(team: Team): Promise<{ usd: number; unpriced: number }> {
  return team.db.get(sql`select round(total(usd), 6) as usd, total(unpriced) as unpriced
    from ${spending} where ${owned(team, spending, { month: thisMonth() })}`);
}
