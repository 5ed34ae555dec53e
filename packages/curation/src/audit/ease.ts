import type { GroupSummary } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import type { Findings } from "./findings.ts";

export type RunRates = readonly Pick<GroupSummary, "name" | "pass_rate">[];

const FEWEST_RUNS = 3;
const EASY = 0.95;

/** One run below the line shows that the category can tell pipelines apart. */
export function findEasyCategories(
  names: Iterable<string>,
  runs: readonly RunRates[],
  findings: Findings,
): void {
  const byName = Map.groupBy(runs.flat(), ({ name }) => name);
  for (const name of names) {
    const rates = (byName.get(name) ?? []).flatMap(({ pass_rate }) => pass_rate ?? []);
    const lowest = Math.min(...rates);
    if (rates.length >= FEWEST_RUNS && lowest > EASY) {
      findings.add("too_easy", name, `never below ${percent(lowest)} in ${rates.length} runs`);
    }
  }
}
