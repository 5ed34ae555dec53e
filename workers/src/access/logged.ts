import { actorOf, FlipgateError, type LogEntry, type Operation, own, permissionFor } from "@flipgate/schema";
import { addLogEntry, type Caller, finishLogEntry, withdrawLogEntry } from "@flipgate/store";

const LOGGED = new Set(["approve", "configure", "secrets", "manage"]);

interface Change {
  action: string;
  operation: Operation;
  params: Record<string, string>;
  query: unknown;
  body: unknown;
}

function isLogged(operation: Operation): boolean {
  if (operation.logs !== undefined) return operation.logs !== false;
  return operation.method !== "get" && LOGGED.has(permissionFor(operation));
}

/** Only the fields that the operation lists, so that no new route can put a credential in the log by accident. */
function pick({ logs }: Operation, source: unknown): LogEntry["details"] {
  if (!logs || typeof source !== "object" || source instanceof Response) return {};
  const fields = logs.map((field) => [field, own(source as Record<string, unknown>, field)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The entry is written first, so a request that is cut short cannot leave a change without one. */
export async function logged<T>(
  { team, key }: Caller,
  { action, operation, params: { project, ...params }, query, body }: Change,
  act: () => Promise<T>,
): Promise<T> {
  if (!isLogged(operation)) return act();
  const asked = { ...params, ...pick(operation, query), ...pick(operation, body) };
  const who = { actor: actorOf(key), key_id: key.id, project: project ?? null };
  const id = await addLogEntry(team, { ...who, action, details: asked, status: "started" });
  const answer = await act().catch(async (error: unknown) => {
    if (error instanceof FlipgateError) await withdrawLogEntry(team, id);
    throw error;
  });
  await finishLogEntry(team, id, { ...pick(operation, answer), ...asked });
  return answer;
}
