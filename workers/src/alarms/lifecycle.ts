import {
  type Alarm,
  type AlarmEvent,
  type AlarmResolution,
  type DatasetChoice,
  FlipgateError,
} from "@flipgate/schema";
import { type AlarmRecord, findAlarm, now, readManifest, readSweepHistory, saveAlarm } from "@flipgate/store";
import { resolveVersion } from "../datasets/resolve.ts";
import type { Scope } from "../scope.ts";
import { requireMonitor } from "../sweeper/request.ts";
import { wakeNotifier } from "./notifier.ts";

export async function requireAlarm({ team, project }: Scope, id: string): Promise<AlarmRecord> {
  const record = await findAlarm(team, project.name, id);
  if (record) return record;
  throw new FlipgateError("not_found", `The project "${project.name}" has no alarm ${id}.`);
}

/** Applies a change to the alarm as it stands, again if a sweep or a person got in between. Undefined leaves it alone. */
export async function changeAlarm(
  scope: Scope,
  id: string,
  change: (alarm: Alarm) => { alarm: Alarm; event?: AlarmEvent } | undefined,
): Promise<Alarm> {
  for (;;) {
    const { alarm, version } = await requireAlarm(scope, id);
    const changed = change(alarm);
    if (!changed) return alarm;
    if (!(await saveAlarm(scope.team, { alarm: changed.alarm, version }, changed.event))) continue;
    if (changed.event) await wakeNotifier(scope);
    return changed.alarm;
  }
}

function refuseResolved({ id, resolution }: Alarm): void {
  if (resolution) throw new FlipgateError("conflict", `The alarm ${id} was resolved by ${resolution.by}.`);
}

export function acknowledgeAlarm(scope: Scope, id: string): Promise<Alarm> {
  return changeAlarm(scope, id, (alarm) => {
    refuseResolved(alarm);
    if (alarm.acknowledged) return undefined;
    const acknowledged = { by: scope.actor, at: now() };
    return { alarm: { ...alarm, status: "acknowledged", acknowledged }, event: "alarm.acknowledged" };
  });
}

export async function chooseDataset(scope: Scope, { dataset }: DatasetChoice): Promise<string> {
  const name = dataset ?? (await requireMonitor(scope)).dataset;
  if (name) return name;
  throw new FlipgateError("invalid_request", "dataset: name it, since the monitor has none.");
}

async function checkCases(scope: Scope, request: AlarmResolution): Promise<void> {
  const name = await chooseDataset(scope, request);
  const { hash } = await resolveVersion(scope, name, undefined, [request.branch]);
  const { entries } = await readManifest(scope.team, scope.project.name, hash);
  const gating = new Set(entries.filter(({ draft }) => draft !== "unaccepted").map(({ id }) => id));
  const missing = request.cases.find((id) => !gating.has(id));
  if (missing !== undefined)
    throw new FlipgateError(
      "invalid_request",
      `cases: "${name}" has no accepted case ${JSON.stringify(missing)}.`,
    );
}

export async function resolveAlarm(scope: Scope, id: string, request: AlarmResolution): Promise<Alarm> {
  if (request.cases.length > 0) await checkCases(scope, request);
  const swept =
    (await readSweepHistory(scope.team, scope.project.name)).findLast(({ recorded }) => recorded)?.day ?? "";
  return changeAlarm(scope, id, (alarm) => {
    refuseResolved(alarm);
    const cases = [...new Set([...alarm.cases, ...request.cases])];
    if (alarm.kind === "quality" && cases.length === 0 && !request.reason) {
      throw new FlipgateError(
        "invalid_request",
        `An alarm about quality is resolved with the cases that guard against it, or a reason why none is needed. \`flipgate alarms cases ${id}\` drafts them.`,
      );
    }
    const after = [swept, alarm.last_day].sort()[1] as string;
    const resolution = {
      by: scope.actor,
      at: now(),
      reason: request.reason ?? null,
      new_normal: request.new_normal,
      after,
    };
    return { alarm: { ...alarm, status: "resolved", cases, resolution }, event: "alarm.resolved" };
  });
}
