import type { Judge, Warning } from "@flipgate/schema";
import type { ResultRow, Team } from "@flipgate/store";
import { findScores, type Scored } from "../judges/jobs.ts";

const CASES_A_QUERY = 1_000;

export function answerKey(case_id: string, trial: number): string {
  return `${trial}/${case_id}`;
}

/** A judge's scores for the planned trials of any number of cases, in a run or a study. */
export async function* readScores(
  team: Team,
  work: string,
  judge: Judge,
  items: readonly { case_id: string }[],
): AsyncGenerator<Scored> {
  const ids = [...new Set(items.map((item) => item.case_id))];
  for (let start = 0; start < ids.length; start += CASES_A_QUERY) {
    const found = await findScores(team, work, judge, ids.slice(start, start + CASES_A_QUERY));
    yield* found.filter(({ phase }) => phase === 0);
  }
}

/** Counts the judge's failures, and keeps the first one's cause. */
export class Failures {
  private count = 0;
  private cause: string | null = null;

  note(row: ResultRow | undefined): void {
    if (row?.status !== "error") return;
    this.count += 1;
    this.cause ??= row.reason;
  }

  warnings(): Warning[] {
    if (this.count === 0) return [];
    return [
      {
        code: "judge_errors",
        message: `${this.count} of the judge's calls failed. The first: ${this.cause}`,
      },
    ];
  }
}
