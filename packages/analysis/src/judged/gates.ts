import { type Dimension, own, type Standing } from "@flipgate/schema";
import { DEFAULT_ERROR_BUDGET, limitsFor } from "../gate/limits.ts";
import type { JudgedCase, JudgeEvidence } from "./evidence.ts";

/** Half a point on a scale of 1 to 5: midway between a drop of 0.2, which passes, and one of 0.8, which blocks. */
const DEFAULT_BAND = 1 / 8;

/** One dimension in one category. Each is decided on its own. */
export interface Gate {
  category: string;
  dimension: Dimension;
  standing: Standing;
  tolerance: number;
  min?: number;
  errorBudget: number;
  cases: JudgedCase[];
}

export function gatesOf({ cases, dimensions, rights, settings }: JudgeEvidence): Gate[] {
  const categories = Map.groupBy(
    cases.filter(({ quarantined }) => !quarantined),
    ({ entry }) => entry.category,
  );
  return [...categories.keys()].sort().flatMap((category) =>
    dimensions.flatMap((dimension): Gate[] => {
      const { name, scale } = dimension;
      const held =
        categories.get(category)?.filter(({ entry }) => name !== "criteria" || entry.criteria) ?? [];
      if (held.length === 0) return [];
      const { tolerance, min, advisory } = {
        ...own(settings.dimensions, name),
        ...own(own(settings.categories, category)?.dimensions, name),
      };
      return [
        {
          category,
          dimension,
          standing: advisory ? "advisory" : (rights.get(name) ?? "advisory"),
          tolerance: tolerance ?? DEFAULT_BAND * (scale[1] - scale[0]),
          min,
          errorBudget: limitsFor(settings, category).error_budget ?? DEFAULT_ERROR_BUDGET,
          cases: held,
        },
      ];
    }),
  );
}
