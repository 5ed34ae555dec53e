import type { alarmOperations } from "@flipgate/schema";
import { findSweep, isSweeping, listAlarms, listDeliveries, listSweeps } from "@flipgate/store";
import { DAY_MS, dayOf } from "@flipgate/traces";
import { requirePermission } from "../../access/permit.ts";
import { casesFromAlarm } from "../../alarms/cases.ts";
import { acknowledgeAlarm, requireAlarm, resolveAlarm } from "../../alarms/lifecycle.ts";
import { listSeries } from "../../alarms/series.ts";
import type { Scope } from "../../scope.ts";
import { awaitSweep, presentSweep, requestSweep } from "../../sweeper/request.ts";
import { found, type HandlersOf } from "../route.ts";

/** These changes answer with an alarm, whose examples quote traces. */
function reading(scope: Scope): Scope {
  requirePermission(scope.key, "read_traces");
  return scope;
}

export const alarmHandlers: HandlersOf<typeof alarmOperations> = {
  async createSweep({ scope, c, query, body: { day = dayOf(Date.now() - DAY_MS), probes } }) {
    const sweep = await requestSweep(scope, day, probes);
    return query.wait ? presentSweep(await awaitSweep(scope, sweep)) : c.json(presentSweep(sweep), 202);
  },
  async listSweeps({ team, params, query }) {
    const page = await listSweeps(team, params.project, query);
    return { ...page, items: page.items.map(presentSweep) };
  },
  async getSweep({ scope, params, query }) {
    const known = await findSweep(scope.team, { id: params.id });
    const sweep = found(known?.project === params.project && known, `sweep ${params.id}`);
    return presentSweep(query.wait && isSweeping(sweep) ? await awaitSweep(scope, sweep) : sweep);
  },
  listSeries: ({ scope, query }) => listSeries(scope, query),

  listAlarms: ({ team, params, query }) => listAlarms(team, params.project, query),
  getAlarm: async ({ scope, params }) => (await requireAlarm(scope, params.id)).alarm,
  acknowledgeAlarm: ({ scope, params }) => acknowledgeAlarm(reading(scope), params.id),
  resolveAlarm: ({ scope, params, body }) => resolveAlarm(reading(scope), params.id, body),
  createAlarmCases: ({ scope, params, body }) => casesFromAlarm(reading(scope), params.id, body),
  async listDeliveries({ scope, params, query }) {
    await requireAlarm(scope, params.id);
    return listDeliveries(scope.team, params.project, params.id, query);
  },
};
