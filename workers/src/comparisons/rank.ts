import { judgeWarnings, measureWinRates, outcomeOf, rateRuns } from "@flipgate/analysis";
import type { RankingFindings } from "@flipgate/schema";
import type { Method } from "../studies/method.ts";
import { comparing } from "./compare.ts";
import { readDuels } from "./duels.ts";
import type { ContestPlan } from "./plan.ts";

const SMOOTHED = {
  code: "unbounded_ratings",
  message: "Some runs won or lost every pair against the rest, so their gap is known only to be large.",
};
const UNCONNECTED = { code: "no_ranking", message: "Too few pairs have a verdict to connect every run." };

export const ranking: Method<ContestPlan> = {
  jobs: comparing.jobs,

  async conclude(inquiry, plan): Promise<RankingFindings> {
    const { runs } = inquiry.study;
    const duels = await readDuels(inquiry);
    const meetings = plan.pairings.map(([a, b], index) => ({
      a,
      b,
      pairs: plan.items.map(({ case_id }) => duels.pair(case_id, index)),
    }));
    const rated = rateRuns(
      runs.length,
      meetings.flatMap(({ a, b, pairs }) =>
        pairs.map((pair) => ({ a, b, case_id: pair.case_id, outcome: outcomeOf(pair) })),
      ),
    );
    return {
      standings: (rated?.ratings ?? [])
        .map((rating, index) => ({ run: runs[index] ?? "", label: plan.labels[index] ?? "", ...rating }))
        .sort((x, y) => x.rank - y.rank),
      pairings: meetings.map(({ a, b, pairs }) => ({
        a: runs[a] ?? "",
        b: runs[b] ?? "",
        ...measureWinRates(pairs),
      })),
      warnings: [
        ...(rated ? [] : [UNCONNECTED]),
        ...(rated?.smoothed ? [SMOOTHED] : []),
        ...judgeWarnings(measureWinRates(meetings.flatMap(({ pairs }) => pairs))),
        ...duels.failures.warnings(),
        ...plan.warnings,
      ],
    };
  },
};
