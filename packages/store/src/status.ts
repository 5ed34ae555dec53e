// All but `recordDeadLetters` are for the operator, who acts for no one team.
import type { OperatorStatus } from "@flipgate/schema";
import { desc, eq, gte, lt, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { deadLetters } from "./tables/dead-letters.ts";
import { teams } from "./tables/teams.ts";
import { type Bindings, firstIdAt, now, type Team, timeOfId } from "./team.ts";

const LISTED = 50;
const DEAD_LETTERS_KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** R2 has no total, and lists a thousand objects a call. */
const OBJECT_PAGES = 10;

const firstKept = (): string => new Date(Date.now() - DEAD_LETTERS_KEPT_MS).toISOString();

export async function recordDeadLetters({ db, id }: Team, work: string, jobs: number): Promise<void> {
  await db.batch([
    db.delete(deadLetters).where(lt(deadLetters.last_at, firstKept())),
    db
      .insert(deadLetters)
      .values({ team_id: id, work, jobs, last_at: now() })
      .onConflictDoUpdate({
        target: [deadLetters.team_id, deadLetters.work],
        set: { jobs: sql`jobs + ${jobs}`, last_at: now() },
      }),
  ]);
}

export function listDeadLetters({ DB }: Bindings): Promise<OperatorStatus["dead_letters"]> {
  const { work, jobs, last_at } = deadLetters;
  return drizzle(DB)
    .select({ team: teams.slug, work, jobs, last_at })
    .from(deadLetters)
    .innerJoin(teams, eq(teams.id, deadLetters.team_id))
    .where(gte(last_at, firstKept()))
    .orderBy(desc(last_at))
    .limit(LISTED);
}

export function countRunsUnderWay({ DB }: Bindings): Promise<{ runs: number; answers: number }> {
  return drizzle(DB).get(sql`select count(*) as runs, total(plan ->> 'answers') as answers
    from runs indexed by runs_under_way where finished_at is null`);
}

/** A batch's id tells when its results were recorded. A child run also holds its parent's batches. */
export async function findStuckRuns({ DB }: Bindings, since: number): Promise<OperatorStatus["stuck_runs"]> {
  const rows = await drizzle(DB).all<{ team: string; project: string; id: string; batch: string | null }>(
    sql`select teams.slug as team, project, runs.id as id,
        (select max(substr(batch, instr(batch, '/batch_') + 1)) from results
          where team_id = runs.team_id and run_id = runs.id and instr(batch, runs.id) = 1) as batch
      from runs indexed by runs_under_way join teams on teams.id = runs.team_id
      where finished_at is null and runs.id < ${firstIdAt("run", since)}
        and coalesce(batch, '') < ${firstIdAt("batch", since)}
      order by runs.id limit ${LISTED}`,
  );
  return rows.map(({ batch, ...run }) => ({
    ...run,
    created_at: timeOfId(run.id),
    last_progress_at: timeOfId(batch ?? run.id),
  }));
}

export async function measureStorage({ DB, BUCKET }: Bindings): Promise<OperatorStatus["storage"]> {
  const { meta } = await DB.prepare("select 1").run();
  const storage = { database_bytes: meta.size_after, objects: 0, object_bytes: 0, objects_complete: false };
  let cursor: string | undefined;
  for (let pages = 0; pages < OBJECT_PAGES; pages++) {
    const page = await BUCKET.list({ cursor });
    storage.objects += page.objects.length;
    for (const { size } of page.objects) storage.object_bytes += size;
    if (!page.truncated) return { ...storage, objects_complete: true };
    cursor = page.cursor;
  }
  return storage;
}
