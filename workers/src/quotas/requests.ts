import type { Operations } from "@flipgate/schema";
import type { Team } from "@flipgate/store";
import type { Env } from "../env.ts";
import { meterOf } from "./meter.ts";
import { usedUp } from "./refusal.ts";
import { requireSpendLeft } from "./spend.ts";

/** What sees an accepted run through, shows why requests are refused, or shuts out the key that floods. */
const UNCOUNTED = new Set<keyof Operations>([
  "getRun",
  "claimJobs",
  "postResults",
  "cancelRun",
  "getUsage",
  "listKeys",
  "revokeKey",
]);

/** What calls a model outside a run or a study. Those two are checked as they start. */
const CALLS_MODELS = new Set<keyof Operations>([
  "testTarget",
  "draftExpectations",
  "retrieveContext",
  "createSweep",
]);

export async function admitRequest(env: Env, team: Team, operation: keyof Operations): Promise<void> {
  const limit = UNCOUNTED.has(operation) ? undefined : team.quotas?.requests_per_minute;
  if (limit !== undefined && !(await meterOf(env, team.id).take("requests_per_minute", limit)))
    throw usedUp("requests_per_minute", limit);
  if (CALLS_MODELS.has(operation)) await requireSpendLeft(team);
}
