import type { Alarm, Monitor } from "@flipgate/schema";
import {
  findJudge,
  isSweeping,
  newId,
  now,
  readAlarmHistory,
  readNights,
  readSweepHistory,
  saveAlarm,
  topicOf,
} from "@flipgate/store";
import { markDrifting } from "../calibration/rights.ts";
import type { Scope } from "../scope.ts";
import { dimensionSignal } from "../sweeper/readings.ts";
import { listTrafficDays } from "../traces/index.ts";
import { categoryFindings } from "./category-findings.ts";
import { findExamples } from "./examples.ts";
import { type Finding, type PastAlarm, Resolutions } from "./findings.ts";
import { changeAlarm } from "./lifecycle.ts";
import { wakeNotifier } from "./notifier.ts";
import { neverHeard, projectFindings } from "./project-findings.ts";
import { addDays } from "./series.ts";
import { aboutSignal } from "./signals.ts";

/** Trouble that returns sooner than this is the same incident, and nobody is told twice. */
const DAYS_TO_RELAPSE = 7;

/** A score that fell while the judge itself grew harsher says nothing of the answers. */
function isExplainedBy(drifts: Finding[], { signal, day, start_day, observed, expected }: Finding): boolean {
  const fell = (observed ?? 0) < (expected ?? 0);
  return drifts.some(
    (drift) =>
      dimensionSignal(drift.subject) === signal &&
      fell === (drift.observed ?? 0) < (drift.expected ?? 0) &&
      day >= drift.start_day &&
      start_day <= drift.last_day,
  );
}

/** Everything that the stored figures show, up to the first day whose sweep has yet to store its own. */
async function findAll(
  scope: Scope,
  monitor: Monitor,
  resolutions: Resolutions,
): Promise<{ to: string; found: Finding[] } | undefined> {
  const { team, project } = scope;
  const history = await readSweepHistory(team, project.name);
  const awaited = history.findIndex((sweep) => isSweeping(sweep) && !sweep.recorded && sweep.attempt === 1);
  const sweeps = awaited < 0 ? history : history.slice(0, awaited);
  const to = sweeps.at(-1)?.day;
  if (!to) return undefined;
  const findings = projectFindings(sweeps, resolutions);
  const unheard = monitor.target ? [] : neverHeard(sweeps);
  if (unheard.length > 0 && (await listTrafficDays(scope)).length === 0) findings.push(...unheard);
  const drifts = findings.filter(({ signal }) => signal === "judge_drift");
  for await (const [category, nights] of readNights(team, project.name, { to })) {
    const own = categoryFindings(category, nights, resolutions, monitor);
    findings.push(...own.filter((finding) => !isExplainedBy(drifts, finding)));
  }
  const found = findings
    .filter((finding) => finding.day > resolutions.coveredUntil(finding))
    .sort((a, b) => a.day.localeCompare(b.day));
  return { to, found };
}

async function withdrawRight(
  { team, project }: Scope,
  { judge: name }: Monitor,
  drift: Finding,
): Promise<void> {
  const judge = name && (await findJudge(team, project.name, name));
  if (judge && drift.basis?.startsWith(judge.hash))
    await markDrifting(team, project.name, judge, { dimensions: [drift.subject], reason: drift.message });
}

/** Brings one topic's alarm up to date with its findings, and gives its id if it has just been opened. */
async function settle(
  scope: Scope,
  monitor: Monitor,
  findings: Finding[],
  known?: PastAlarm,
): Promise<string | undefined> {
  const last_day = [known?.last_day ?? "", ...findings.map((finding) => finding.last_day)]
    .sort()
    .at(-1) as string;
  const state = {
    last_day,
    recovered: findings.every(({ recovered, last_day: day }) => recovered || day < last_day),
  };
  const relapse = known?.recovered
    ? findings.find(({ day }) => day > addDays(known.last_day, DAYS_TO_RELAPSE))
    : undefined;
  const fresh = known ? relapse : findings[0];
  if (!fresh) {
    if (known && (known.last_day !== last_day || known.recovered !== state.recovered))
      await changeAlarm(scope, known.id, (alarm) =>
        alarm.resolution ? undefined : { alarm: { ...alarm, ...state } },
      );
    return undefined;
  }

  if (fresh.signal === "judge_drift") await withdrawRight(scope, monitor, fresh);
  const { basis: _basis, ...facts } = fresh;
  const opened = {
    ...facts,
    ...state,
    status: "open",
    examples: await findExamples(scope, fresh),
    acknowledged: null,
  } as const;
  if (known) {
    await changeAlarm(scope, known.id, (alarm) =>
      alarm.resolution || alarm.day === fresh.day
        ? undefined
        : { alarm: { ...alarm, ...opened, cases: [] }, event: "alarm.relapsed" },
    );
    return known.id;
  }
  const { kind } = aboutSignal(fresh.signal);
  const alarm: Alarm = {
    id: newId("alarm"),
    project: scope.project.name,
    ...opened,
    kind,
    cases: [],
    opened_at: now(),
    resolution: null,
  };
  return (await saveAlarm(scope.team, { alarm, version: 0 }, "alarm.opened")) ? alarm.id : undefined;
}

/** Safe to repeat, and to run twice at once: a topic has at most one unresolved alarm. Gives those that it opened. */
export async function raiseAlarms(scope: Scope, monitor: Monitor): Promise<string[]> {
  const past = await readAlarmHistory(scope.team, scope.project.name);
  const all = await findAll(scope, monitor, new Resolutions(past));
  if (!all) return [];
  const findings = Map.groupBy(all.found, topicOf);
  const unresolved = new Map(
    past.filter(({ resolution }) => !resolution).map((alarm) => [topicOf(alarm), alarm]),
  );
  const opened: string[] = [];
  for (const key of new Set([...findings.keys(), ...unresolved.keys()])) {
    const known = unresolved.get(key);
    // An earlier day is being swept, so this search stopped short of what is already known.
    if (known && known.last_day > all.to) continue;
    const id = await settle(scope, monitor, findings.get(key) ?? [], known);
    if (id) opened.push(id);
  }
  if (monitor.webhook) await wakeNotifier(scope);
  return opened;
}
