import type { RightEvent } from "@flipgate/schema";
import { asc, getTableColumns } from "drizzle-orm";
import { rightEvents } from "./tables/calibration.ts";
import { owned, type Team } from "./team.ts";

const {
  team_id: _team,
  project: _project,
  judge: _judge,
  id: _id,
  ...columns
} = getTableColumns(rightEvents);

/** Adds the events of one act, all or none. Repeating it under the same `id` adds nothing. */
export async function addRightEvents(
  team: Team,
  project: string,
  judge: string,
  id: string,
  events: readonly RightEvent[],
): Promise<void> {
  const [first, ...rest] = events.map((event) =>
    team.db
      .insert(rightEvents)
      .values({ team_id: team.id, project, judge, id, ...event })
      .onConflictDoNothing(),
  );
  if (first) await team.db.batch([first, ...rest]);
}

/** Oldest first. */
export function readRightEvents(team: Team, project: string, judge: string): Promise<RightEvent[]> {
  return team.db
    .select(columns)
    .from(rightEvents)
    .where(owned(team, rightEvents, { project, judge }))
    .orderBy(asc(rightEvents.created_at), asc(rightEvents.id));
}
