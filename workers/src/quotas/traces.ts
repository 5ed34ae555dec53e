import type { Pending } from "../traces/commit.ts";
import type { TraceScope } from "../traces/ledger.ts";
import type { Outcome } from "../traces/record.ts";
import { meterOf } from "./meter.ts";
import { usedUp } from "./refusal.ts";

/** A batch is stored whole or refused whole. Duplicates, and later spans of a stored trace, are not counted. */
export async function meterTraces(
  { env, team }: TraceScope,
  pending: Pending[],
  store: () => Promise<Outcome[]>,
): Promise<Outcome[]> {
  const limit = team.quotas?.traces_per_day;
  if (limit === undefined || pending.every(({ entry }) => entry.replaces)) return store();
  const meter = meterOf(env, team.id);
  if ((await meter.read("traces_per_day")) >= limit) throw usedUp("traces_per_day", limit);
  const outcomes = await store();
  const fresh = pending.filter(({ entry }, index) => outcomes[index] === "accepted" && !entry.replaces);
  await meter.add("traces_per_day", fresh.length);
  return outcomes;
}
