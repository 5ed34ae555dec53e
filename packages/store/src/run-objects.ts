import type { Output, ReportFormat } from "@flipgate/schema";
import { eachAtOnce, findObject, getJson, objectKey, putObject } from "./objects.ts";
import { readCached } from "./read-cache.ts";
import type { Team } from "./team.ts";

/** The outputs of one page of cases: for each case, its trials in order. */
export type OutputPage = [caseId: string, trials: Output[]][];

export function writeOutputs(team: Team, run: string, pages: Map<string, OutputPage>): Promise<void> {
  return eachAtOnce(pages, ([page, outputs]) =>
    putObject(team, `runs/${run}/outputs/${page}.json`, JSON.stringify(outputs)),
  );
}

export function readOutputs(team: Team, run: string, page: string): Promise<Map<string, Output[]>> {
  return readCached(team, `runs/${run}/outputs/${page}.json`, (outputs: OutputPage) => new Map(outputs));
}

/** The ids of the cases that a partial run covers. */
export function writeSelection(team: Team, run: string, ids: string[]): Promise<void> {
  return putObject(team, `runs/${run}/selection.json`, JSON.stringify(ids));
}

export function readSelection(team: Team, run: string): Promise<string[]> {
  return getJson(team, `runs/${run}/selection.json`);
}

/** One round of re-tests, stored before it starts so that a restart completes the same round. */
export type Round = { case_id: string; trials: number }[];

export function writeRound(team: Team, run: string, phase: number, round: Round): Promise<void> {
  return putObject(team, `runs/${run}/rounds/${phase}.json`, JSON.stringify(round));
}

export async function readRound(team: Team, run: string, phase: number): Promise<Round> {
  return (await findObject(team, `runs/${run}/rounds/${phase}.json`))?.json<Round>() ?? [];
}

export async function writeReport(
  team: Team,
  run: string,
  format: ReportFormat,
  text: string,
): Promise<void> {
  await team.bindings.BUCKET.put(objectKey(team, `runs/${run}/report.${format}`), text);
}

export async function readReport(
  team: Team,
  run: string,
  format: ReportFormat,
): Promise<ReadableStream | undefined> {
  return (await findObject(team, `runs/${run}/report.${format}`))?.body;
}
