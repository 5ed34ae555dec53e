import { majorityOf, type PairOutcome, seededRandom, winRateOf } from "@flipgate/analysis";
import {
  type Comparison,
  type ComparisonFindings,
  FlipgateError,
  type Page,
  type PairReview,
  type PairVerdict,
  type ReviewQuery,
} from "@flipgate/schema";
import {
  putPairVerdicts,
  readCase,
  readFindings,
  readPairVerdicts,
  readStudyPlan,
  type StudyRecord,
} from "@flipgate/store";
import type { Scope } from "../scope.ts";
import { blindAnswer, blindCase, withOutputs } from "../studies/answers.ts";
import { watchStudy } from "../studies/lifecycle.ts";
import { pageOf } from "../studies/paging.ts";
import type { ContestPlan } from "./plan.ts";

/** People favour a position too, so each case draws its own order. */
function sidesOf(study: StudyRecord, case_id: string): Record<"first" | "second", "a" | "b"> {
  return seededRandom(`${study.id} ${case_id}`)() < 0.5
    ? { first: "a", second: "b" }
    : { first: "b", second: "a" };
}

async function flippedCases({ team }: Scope, study: StudyRecord): Promise<Set<string>> {
  if (study.status !== "finished")
    throw new FlipgateError(
      "conflict",
      `The comparison ${study.id} is ${study.status}, and has nothing to review.`,
    );
  return new Set((await readFindings<ComparisonFindings>(team, study.id)).inconsistent_cases);
}

/** The judge's figures never change. People's verdicts show beside them, as they stand now. */
export async function watchComparison(scope: Scope, study: StudyRecord, ms: number): Promise<Comparison> {
  const comparison = await watchStudy<ComparisonFindings>(scope, study, ms);
  if (comparison.status !== "finished") return comparison;
  const { wins_a = 0, wins_b = 0, ties = 0, inconsistent = 0 } = comparison;
  const byCase = Map.groupBy(await readPairVerdicts(scope.team, study.id), (verdict) => verdict.case_id);
  const settled = [...byCase.values()].map((verdicts) => majorityOf(verdicts.map(({ winner }) => winner)));
  const pending = inconsistent - settled.length;
  const times = (count: number, outcome: PairOutcome): PairOutcome[] => Array(count).fill(outcome);
  const outcomes = [times(wins_a, "a"), times(wins_b, "b"), times(ties + pending, "tie"), settled].flat();
  return { ...comparison, reviewed: { done: settled.length, pending, ...winRateOf(outcomes) } };
}

export async function listPairReviews(
  scope: Scope,
  study: StudyRecord,
  query: ReviewQuery,
): Promise<Page<PairReview>> {
  const { team } = scope;
  const flipped = await flippedCases(scope, study);
  const { items } = await readStudyPlan<ContestPlan>(team, study.id);
  const given = new Map(
    (await readPairVerdicts(team, study.id))
      .filter(({ rater }) => rater === (query.rater ?? rater))
      .map(({ case_id, winner }) => [case_id, winner]),
  );
  async function* load(chosen: ContestPlan["items"]): AsyncGenerator<PairReview> {
    for await (const [{ case_id, page }, [a, b]] of withOutputs(team, chosen, ({ answers }) =>
      answers.flatMap((ref) => ref ?? []),
    )) {
      if (!a || !b) continue;
      const sides = sidesOf(study, case_id);
      const own = query.rater === undefined ? undefined : given.get(case_id);
      yield {
        ...blindCase(await readCase(team, study.project, page, case_id)),
        first: blindAnswer({ a, b }[sides.first]),
        second: blindAnswer({ a, b }[sides.second]),
        winner: own === undefined || own === "tie" ? (own ?? null) : own === sides.first ? "first" : "second",
      };
    }
  }
  return pageOf(
    items,
    query,
    load,
    ({ case_id }) => flipped.has(case_id) && !(query.pending && given.has(case_id)),
  );
}

export async function recordVerdicts(
  scope: Scope,
  study: StudyRecord,
  verdicts: PairVerdict[],
): Promise<void> {
  const flipped = await flippedCases(scope, study);
  const stored = verdicts.map(({ case_id, rater, winner }) => {
    if (!flipped.has(case_id))
      throw new FlipgateError(
        "invalid_request",
        `${JSON.stringify(case_id)} is not among the pairs that flipped.`,
      );
    const isSide = winner === "first" || winner === "second";
    return { case_id, rater, winner: isSide ? sidesOf(study, case_id)[winner] : winner };
  });
  await putPairVerdicts(scope.team, study.id, stored, scope.actor);
}
