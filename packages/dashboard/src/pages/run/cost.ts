import type { Run } from "@flipgate/schema";

/** The mean cost of a call to the target, or null where no answer had a price. */
export function costPerCall({ categories }: Pick<Run, "categories">): number | null {
  let [cases, cost] = [0, 0];
  for (const category of categories) {
    if (category.cost_per_call_usd === null) continue;
    cases += category.cases;
    cost += category.cases * category.cost_per_call_usd;
  }
  return cases > 0 ? cost / cases : null;
}
