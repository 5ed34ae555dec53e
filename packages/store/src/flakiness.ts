import type { CaseHistoryItem, CaseOutcome, Flakiness, Page, PageQuery } from "@flipgate/schema";
import { and, desc, gt, sql } from "drizzle-orm";
import type { Track } from "./baselines.ts";
import { readPage } from "./paging.ts";
import { ANSWER } from "./results.ts";
import { listRuns } from "./runs.ts";
import { flakiness } from "./tables/flakiness.ts";
import { results } from "./tables/runs.ts";
import { among, now, owned, type Team } from "./team.ts";

const ROWS_A_STATEMENT = 1_000;

/** Counts a run's flaky and broken cases. Counting the same run again changes nothing. */
export async function recordFlakiness(
  team: Team,
  { project, dataset, pipeline }: Track,
  run: string,
  cases: readonly CaseOutcome[],
): Promise<void> {
  const rows = cases
    .filter(({ outcome }) => outcome === "flaky" || outcome === "broken")
    .map(({ case_id, outcome }) => [case_id, outcome]);
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    await team.db.run(sql`insert into ${flakiness}
      select ${team.id}, ${project}, ${dataset}, ${pipeline}, value ->> 0, value ->> 1 = 'flaky', value ->> 1 = 'broken', ${run}, ${now()}
      from json_each(${JSON.stringify(rows.slice(start, start + ROWS_A_STATEMENT))}) where true
      on conflict do update set flaky_runs = flaky_runs + excluded.flaky_runs, broken_runs = broken_runs + excluded.broken_runs,
        last_run = excluded.last_run, last_seen_at = excluded.last_seen_at
      where last_run != excluded.last_run`);
  }
}

export function listFlakiness(team: Team, track: Track, query: PageQuery): Promise<Page<Flakiness>> {
  return readPage(team, query, {
    table: flakiness,
    where: owned(team, flakiness, track),
    by: "case_id",
    present: ({ team_id, project, dataset, pipeline, ...item }) => item,
  });
}

/** The cases that have broken most often, and of those the latest. */
export async function findPastRegressions(team: Team, track: Track, most: number): Promise<string[]> {
  const rows = await team.db
    .select({ id: flakiness.case_id })
    .from(flakiness)
    .where(and(owned(team, flakiness, track), gt(flakiness.broken_runs, 0)))
    .orderBy(desc(flakiness.broken_runs), desc(flakiness.last_seen_at))
    .limit(most);
  return rows.map((row) => row.id);
}

/** A page covers `limit` runs, and leaves out those that did not have the case. */
export async function listCaseHistory(
  team: Team,
  { project, ...track }: Track,
  case_id: string,
  query: PageQuery,
): Promise<Page<CaseHistoryItem>> {
  const { items: runs, next_cursor } = await listRuns(team, project, { ...query, ...track });
  const counts = await team.db
    .select({
      run: results.run_id,
      passed: sql<number>`sum(status = 'pass')`,
      failed: sql<number>`sum(status = 'fail')`,
      errors: sql<number>`sum(status = 'error')`,
    })
    .from(results)
    .where(
      and(
        owned(team, results, { scorer: ANSWER, case_id }),
        among(
          results.run_id,
          runs.map((run) => run.id),
        ),
      ),
    )
    .groupBy(results.run_id);
  const items = runs.flatMap(({ id, branch, facts }) => {
    const count = counts.find(({ run }) => run === id);
    return count
      ? [{ ...count, branch, dataset_version: facts.dataset.version, created_at: facts.created_at }]
      : [];
  });
  return { items, next_cursor };
}
