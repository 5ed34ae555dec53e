import type { Page, PageQuery, ReviewQueueSummary } from "@flipgate/schema";
import { readPage } from "./paging.ts";
import { reviewQueues } from "./tables/calibration.ts";
import { owned, type Team } from "./team.ts";

export type QueueRecord = typeof reviewQueues.$inferSelect;

export function summariseQueue({ team_id, project, items, ...queue }: QueueRecord): ReviewQueueSummary {
  return { ...queue, size: items.length };
}

export async function insertQueue(team: Team, queue: Omit<QueueRecord, "team_id">): Promise<QueueRecord> {
  const row = { team_id: team.id, ...queue };
  await team.db.insert(reviewQueues).values(row);
  return row;
}

export function findQueues(
  team: Team,
  project: string,
  filter: { id: string } | { run: string },
): Promise<QueueRecord[]> {
  return team.db
    .select()
    .from(reviewQueues)
    .where(owned(team, reviewQueues, { project, ...filter }));
}

export function listQueues(team: Team, project: string, query: PageQuery): Promise<Page<ReviewQueueSummary>> {
  const where = owned(team, reviewQueues, { project });
  return readPage(team, query, {
    table: reviewQueues,
    where,
    by: "id",
    newestFirst: true,
    present: summariseQueue,
  });
}
