import type { Page, PageQuery, Study, Winner } from "@flipgate/schema";
import { sql } from "drizzle-orm";
import { getJson, putObject } from "./objects.ts";
import { readPage } from "./paging.ts";
import { pairVerdicts, studies } from "./tables/calibration.ts";
import { now, owned, type Team } from "./team.ts";

export type StudyRecord = typeof studies.$inferSelect;
export type StudyKind = StudyRecord["kind"];

export function summariseStudy({ team_id, project, kind, ...study }: StudyRecord): Study {
  return study;
}

/** The plan goes first, so that a study that can be found can be carried out. */
export async function insertStudy(team: Team, study: StudyRecord, plan: object): Promise<void> {
  await putObject(team, `runs/${study.id}/plan.json`, JSON.stringify(plan));
  await team.db.insert(studies).values(study);
}

export async function findStudy(team: Team, id: string): Promise<StudyRecord | undefined> {
  return team.db
    .select()
    .from(studies)
    .where(owned(team, studies, { id }))
    .get();
}

export function listStudies(
  team: Team,
  filter: { project: string; kind: StudyKind; judge?: string },
  query: PageQuery,
): Promise<Page<Study>> {
  const where = owned(team, studies, filter);
  return readPage(team, query, {
    table: studies,
    where,
    by: "id",
    newestFirst: true,
    present: summariseStudy,
  });
}

export function readStudyPlan<Plan>(team: Team, id: string): Promise<Plan> {
  return getJson(team, `runs/${id}/plan.json`);
}

export function readFindings<Findings>(team: Team, id: string): Promise<Findings> {
  return getJson(team, `runs/${id}/findings.json`);
}

/** Guarded in SQL, because a study that has ended never changes. */
export async function endStudy(
  team: Team,
  id: string,
  ending: { findings: object } | { error: string },
): Promise<void> {
  if ("findings" in ending)
    await putObject(team, `runs/${id}/findings.json`, JSON.stringify(ending.findings));
  const outcome =
    "error" in ending ? ({ status: "cancelled", ...ending } as const) : ({ status: "finished" } as const);
  await team.db
    .update(studies)
    .set({ ...outcome, finished_at: now() })
    .where(owned(team, studies, { id, status: "running" }));
}

export interface StoredVerdict {
  case_id: string;
  rater: string;
  winner: Winner;
}

/** A rater's new verdict on a pair replaces their old one. */
export async function putPairVerdicts(
  team: Team,
  comparison: string,
  verdicts: readonly StoredVerdict[],
  actor: string,
): Promise<void> {
  const rows = JSON.stringify(verdicts.map(({ case_id, rater, winner }) => [case_id, rater, winner]));
  await team.db.run(sql`insert or replace into ${pairVerdicts}
    select ${team.id}, ${comparison}, value ->> 0, value ->> 1, value ->> 2, ${actor}, ${now()} from json_each(${rows})`);
}

export function readPairVerdicts(team: Team, comparison: string): Promise<StoredVerdict[]> {
  return team.db
    .select({ case_id: pairVerdicts.case_id, rater: pairVerdicts.rater, winner: pairVerdicts.winner })
    .from(pairVerdicts)
    .where(owned(team, pairVerdicts, { comparison }));
}
