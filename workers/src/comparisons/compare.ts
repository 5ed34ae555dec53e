import { judgeWarnings, lengthWarnings, measureWinRates, outcomeOf, winRateOf } from "@flipgate/analysis";
import type { ComparisonFindings } from "@flipgate/schema";
import type { Method } from "../studies/method.ts";
import { duelJobs, readDuels } from "./duels.ts";
import type { ContestPlan } from "./plan.ts";

export const comparing: Method<ContestPlan> = {
  jobs: (inquiry, { pairings }, contest) => duelJobs(inquiry, contest, pairings),

  async conclude(inquiry, plan): Promise<Omit<ComparisonFindings, "reviewed">> {
    const duels = await readDuels(inquiry);
    const pairs = plan.items.map(({ case_id, category }) => ({ ...duels.pair(case_id, 0), category }));
    const rates = measureWinRates(pairs);
    const [a = "", b = ""] = inquiry.study.runs;
    return {
      a,
      b,
      ...rates,
      inconsistent_cases: pairs
        .filter((pair) => outcomeOf(pair) === "inconsistent")
        .map((pair) => pair.case_id),
      categories: [...Map.groupBy(pairs, (pair) => pair.category)]
        .sort(([x], [y]) => (x < y ? -1 : 1))
        .map(([name, some]) => ({ name, pairs: some.length, ...winRateOf(some.map(outcomeOf)) })),
      warnings: [
        ...judgeWarnings(rates),
        ...lengthWarnings(rates),
        ...duels.failures.warnings(),
        ...plan.warnings,
      ],
    };
  },
};
