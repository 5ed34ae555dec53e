import { type Check, toList } from "../check.ts";
import { scoreReference } from "../reference/index.ts";

export const minScore: Check<"min_score"> = {
  run: ({ prose, item, services }, minimums) =>
    scoreReference(prose.text, item.reference, minimums, services),
  validate: (minimums, _siblings, { reference = [] }) =>
    Object.keys(minimums).length > 0 && toList(reference).every((text) => text.trim() === "")
      ? ["needs the case's `reference` to score against"]
      : [],
};
