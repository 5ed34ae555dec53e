import { FlipgateError, type Warning } from "@flipgate/schema";
import type { RunRecord, StudyRecord } from "@flipgate/store";
import { checkKinship } from "../judges/plan.ts";
import { currentJudge } from "../judges/versions.ts";
import type { Scope } from "../scope.ts";
import { locateAnswers, requireEndedRun } from "../studies/answers.ts";
import { checkJudgements, startStudy } from "../studies/lifecycle.ts";
import { type Contest, type Pairing, votingSeats } from "./duels.ts";

export interface ContestPlan {
  items: Contest[];
  pairings: Pairing[];
  /** What to call each run. */
  labels: string[];
  warnings: Warning[];
}

function labelOf({ facts }: RunRecord): string {
  return facts.prompt_version ?? facts.model_version ?? facts.target_name ?? facts.branch;
}

/** The cases that every run was asked in the same words. The last run's copy gives the reference and criteria. */
async function findContests(
  { team }: Scope,
  runs: RunRecord[],
): Promise<{ items: Contest[]; leftOut: number }> {
  const seen = new Set<string>();
  const contests = new Map<string, Contest & { input: string }>();
  for (const [index, run] of runs.entries()) {
    for (const [
      case_id,
      {
        entry,
        answers: [first],
      },
    ] of await locateAnswers(team, run)) {
      seen.add(case_id);
      const { answers = [], input = entry.input_hash } = contests.get(case_id) ?? {};
      if (answers.length !== index || input !== entry.input_hash) continue;
      answers.push(first ? { batch: first.batch, start: first.start, size: first.size } : null);
      contests.set(case_id, { case_id, category: entry.category, page: entry.page, answers, input });
    }
  }
  const items = [...contests.values()]
    .filter(({ answers }) => answers.length === runs.length)
    .map(({ input: _input, ...contest }) => contest);
  return { items, leftOut: seen.size - items.length };
}

/** Starts a study in which every run meets every other, on each case, in both orders. */
export async function startContest(
  scope: Scope,
  kind: "comparison" | "ranking",
  judgeName: string,
  ids: string[],
): Promise<StudyRecord> {
  if (new Set(ids).size < ids.length) throw new FlipgateError("invalid_request", "Name each run only once.");
  const judge = await currentJudge(scope.team, scope.project.name, judgeName);
  const runs = await Promise.all(ids.map((id) => requireEndedRun(scope, id)));
  const warnings = checkKinship(
    scope.project,
    judge,
    runs.map(({ facts }) => facts),
  ).map(({ code, message }): Warning => ({ code, message }));
  const pairings = ids.flatMap((_, b) => Array.from({ length: b }, (_run, a): Pairing => [a, b]));
  const perCase = 2 * pairings.length * votingSeats(judge).length;
  checkJudgements(perCase * Math.min(...runs.map(({ plan, facts }) => plan.answers / facts.trials)));

  const { items, leftOut } = await findContests(scope, runs);
  if (items.length === 0)
    throw new FlipgateError("invalid_request", "The runs share no case with the same input.");
  if (leftOut > 0) {
    const message = `${leftOut} cases are left out, since not every run answered them with the same input.`;
    warnings.push({ code: "cases_left_out", message });
  }
  const plan: ContestPlan = { items, pairings, labels: runs.map(labelOf), warnings };
  return startStudy(scope, { kind, judge, runs: ids }, plan);
}
