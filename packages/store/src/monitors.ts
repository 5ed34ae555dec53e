import { MONITOR_DEFAULTS, type Monitor, type MonitorSettings } from "@flipgate/schema";
import { sql } from "drizzle-orm";
import { monitors } from "./tables/monitors.ts";
import { now, owned, type Team } from "./team.ts";

function present({ settings, updated_at }: typeof monitors.$inferSelect): Monitor {
  const { redaction = MONITOR_DEFAULTS.redaction, retention_days = MONITOR_DEFAULTS.retention_days } =
    settings;
  return { ...settings, redaction, retention_days, updated_at };
}

/** Replaces the settings, but for a redaction or a retention that they leave out. */
export async function putMonitor(team: Team, project: string, settings: MonitorSettings): Promise<Monitor> {
  const kept = sql`json_object('redaction', json(settings -> 'redaction'), 'retention_days', settings ->> 'retention_days')`;
  const given = sql`json_object('redaction', json(excluded.settings -> 'redaction'), 'retention_days', excluded.settings ->> 'retention_days')`;
  const row = await team.db
    .insert(monitors)
    .values({ team_id: team.id, project, settings, updated_at: now() })
    .onConflictDoUpdate({
      target: [monitors.team_id, monitors.project],
      set: {
        settings: sql`json_patch(excluded.settings, json_patch(${kept}, json_patch('{}', ${given})))`,
        updated_at: now(),
      },
    })
    .returning()
    .get();
  return present(row);
}

export async function findMonitor(team: Team, project: string): Promise<Monitor | undefined> {
  const [row] = await team.db
    .select()
    .from(monitors)
    .where(owned(team, monitors, { project }));
  return row && present(row);
}

/** The monitor, or the defaults under which a project without one keeps its traces. */
export async function monitorOrDefaults(team: Team, project: string): Promise<typeof MONITOR_DEFAULTS> {
  return (await findMonitor(team, project)) ?? MONITOR_DEFAULTS;
}
