import type { Answer, Status, TrialResult } from "@flipgate/schema";
import { ANSWER, findResults, type ResultRow, readBodies, type Team } from "@flipgate/store";

/** The trial that stands for a case: the first planned one with the gravest status that is evidence. */
export function representative<T extends { phase: number; status: Status }>(
  trials: T[],
  order: Status[] = ["fail", "pass", "error"],
): T | undefined {
  return order.flatMap(
    (status) => trials.find((trial) => trial.phase === 0 && trial.status === status) ?? [],
  )[0];
}

export async function readTrials(team: Team, rows: ResultRow[]): Promise<TrialResult[]> {
  const answers = await readBodies<Answer>(team, rows);
  return rows.map(({ phase, trial }, index) => ({ phase, trial, ...(answers[index] as Answer) }));
}

export async function findAnswer(
  team: Team,
  run: string,
  caseId: string,
  order?: Status[],
): Promise<Answer | undefined> {
  const row = representative(await findResults(team, run, ANSWER, [caseId]), order);
  return row && (await readTrials(team, [row]))[0];
}
