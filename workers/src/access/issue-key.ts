import type { LogEntry, NewKey } from "@flipgate/schema";
import { addLogEntry, createKey, finishLogEntry, type Team, withdrawLogEntry } from "@flipgate/store";

/** Creates a key that no key of the team asked for. As in `logged`, the entry is written first. */
export async function issueKey(
  team: Team,
  facts: Parameters<typeof createKey>[1],
  entry: Pick<LogEntry, "actor" | "action" | "details">,
): Promise<NewKey | undefined> {
  const logId = await addLogEntry(team, { ...entry, key_id: null, project: null, status: "started" });
  const key = await createKey(team, facts);
  await (key
    ? finishLogEntry(team, logId, { ...entry.details, id: key.id, role: key.role })
    : withdrawLogEntry(team, logId));
  return key;
}
