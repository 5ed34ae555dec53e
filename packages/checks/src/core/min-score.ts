import { type Check, unknown } from "../check.ts";

export const minScore: Check<"min_score"> = {
  run: () => unknown("Reference metrics are not available"),
  validate: (_options, _siblings, { reference }) =>
    reference === undefined ? ["needs the case's `reference` to score against"] : [],
};
