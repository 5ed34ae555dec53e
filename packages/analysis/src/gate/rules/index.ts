import { breaks, suspects, thinBaseline } from "./breaks.ts";
import { caseChanges } from "./case-changes.ts";
import { cost } from "./cost.ts";
import { coverage, quarantine } from "./coverage.ts";
import { errors } from "./errors.ts";
import { latency } from "./latency.ts";
import { metricMeans, unusedMetrics } from "./metrics.ts";
import { newCases } from "./new-cases.ts";
import { categoryDrop, doubtfulDrop, minimumPassRate } from "./pass-rate.ts";
import { refusalRise } from "./refusals.ts";
import type { CategoryRule, RunRule } from "./rule.ts";

export const RUN_RULES: RunRule[] = [coverage, caseChanges, latency, quarantine, unusedMetrics];

/** Reasons of the same effect are reported in this order. */
export const CATEGORY_RULES: CategoryRule[] = [
  categoryDrop,
  breaks,
  newCases,
  minimumPassRate,
  refusalRise,
  metricMeans,
  cost,
  errors,
  thinBaseline,
  doubtfulDrop,
  suspects,
];
