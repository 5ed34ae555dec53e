import { breaks, suspects, thinBaseline } from "./breaks.ts";
import { caseChanges } from "./case-changes.ts";
import { coverage, quarantine } from "./coverage.ts";
import { errors } from "./errors.ts";
import { metricMeans, unusedMetrics } from "./metrics.ts";
import { newCases } from "./new-cases.ts";
import { categoryDrop, minimumPassRate } from "./pass-rate.ts";
import { cost, latency } from "./performance.ts";
import { refusalRise } from "./refusals.ts";
import type { CategoryRule, RunRule } from "./rule.ts";

export const RUN_RULES: RunRule[] = [coverage, caseChanges, quarantine, unusedMetrics];

/** Reasons of the same effect are reported in this order. */
export const CATEGORY_RULES: CategoryRule[] = [
  categoryDrop,
  breaks,
  newCases,
  minimumPassRate,
  refusalRise,
  metricMeans,
  latency,
  cost,
  errors,
  thinBaseline,
  suspects,
];
