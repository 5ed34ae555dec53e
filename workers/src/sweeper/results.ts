import { type ResultRow, readResults, type Team } from "@flipgate/store";

/** The share of a part of a sweep that may end in errors before the sweep counts as failed. */
const ERROR_BUDGET = 0.2;

export type Rows = Map<string, ResultRow[]>;

/** One scorer's results by case, each in the order of phase and trial. */
export async function readRows(team: Team, work: string, scorer: string): Promise<Rows> {
  const pages = await Array.fromAsync(readResults(team, work, scorer));
  return Map.groupBy(pages.flat(), (row) => row.case_id);
}

export function countStatuses(rows: readonly ResultRow[]): {
  passed: number;
  failed: number;
  errors: number;
} {
  const count = (status: string): number => rows.filter((row) => row.status === status).length;
  return { passed: count("pass"), failed: count("fail"), errors: count("error") };
}

/** Missing evidence is never a pass: too many errors fail the sweep, which raises an alarm of its own. */
export function errorProblems(rows: readonly ResultRow[], what: string): string[] {
  const errors = rows.filter((row) => row.status === "error");
  if (errors.length <= ERROR_BUDGET * rows.length) return [];
  return [`${errors.length} of ${rows.length} ${what} ended in an error. The first: ${errors[0]?.reason}`];
}
