import type { Alarm, Sweep } from "@flipgate/schema";
import { newProject } from "./project.ts";
import type { Team } from "./team.ts";

import { daysAgo } from "./traces.ts";

/** One day's traces in one category. The first `failing` do not say "ok". */
export function dayOfTraces(age: number, category: string, count: number, failing = 0, extra: object = {}) {
  return Array.from({ length: count }, (_, index) => ({
    id: `${category}-${age}-${index}`,
    time: `${daysAgo(age)}T12:00:00Z`,
    category,
    input: `Question ${index} on ${category}`,
    output: { text: index < failing ? "Nothing useful <!channel>" : `ok ${index}` },
    ...extra,
  }));
}

/** A project whose monitor wants every answer to say "ok". */
export async function newMonitored(cases?: object[], team?: Team) {
  const project = await newProject(cases, {}, team);
  const monitored = {
    ...project,
    monitor: (settings: object = {}) =>
      project.must("PUT", "/monitor", { expect: { must_include: ["ok"] }, ...settings }),
    traces: (...days: object[][]) => project.must("POST", "/traces", days.flat()),
    sweep: (age: number): Promise<Sweep> => project.must("POST", "/sweeps?wait=true", { day: daysAgo(age) }),
    /** Sweeps these days at once. */
    sweepAll: (...ages: number[]) => Promise.all(ages.map((age) => monitored.sweep(age))),
    alarms: async (): Promise<Alarm[]> => (await project.must("GET", "/alarms")).items,
  };
  await monitored.monitor();
  return monitored;
}
