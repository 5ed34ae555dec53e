import { findProject, findSweep, isSweeping, openTeam, type SweepRecord, type Team } from "@flipgate/store";
import type { Env } from "../env.ts";
import { coordinatorOf } from "../runner/stubs.ts";
import type { Work } from "../runner/workflow.ts";
import type { Scope } from "../scope.ts";

/** The scorers under which a sweep's answers are recorded. */
export const SCORERS = { trace: "trace", anchor: "anchor", live: "live", frozen: "frozen" } as const;

/** Each attempt is a piece of work of its own, so it never meets the results of another. */
export function workOf({ team_id, id, attempt }: SweepRecord): Work {
  return { kind: "sweep", team: team_id, id: `${id}.${attempt}` };
}

/** Undefined once that attempt has ended. */
export async function findActiveSweep(team: Team, work: string): Promise<SweepRecord | undefined> {
  const sweep = await findSweep(team, { id: work.split(".")[0] ?? "" });
  return sweep && isSweeping(sweep) && workOf(sweep).id === work ? sweep : undefined;
}

export function startSweep(env: Env, sweep: SweepRecord): Promise<void> {
  const work = workOf(sweep);
  return coordinatorOf(env, work.team, work.id).start(work);
}

export async function sweeperScope(env: Env, teamId: string, name: string): Promise<Scope | undefined> {
  const team = openTeam(env, teamId);
  const project = await findProject(team, name);
  return project && { env, team, project, actor: "sweep" };
}
