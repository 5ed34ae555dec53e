import { draftState } from "@flipgate/datasets";
import type { Audit, Case, CategoryCounts } from "@flipgate/schema";
import { NEGATIVE_SOURCE } from "../negatives/negatives.ts";
import { forEachItem, type Pages } from "../pages.ts";
import { subjectOf } from "../similarity/subject.ts";
import { Template } from "../similarity/template.ts";
import { compareMix, findSmallCategories, increment, shares } from "./coverage.ts";
import { duplicateFinder } from "./duplicates.ts";
import { findEasyCategories, type RunRates } from "./ease.ts";
import { Findings } from "./findings.ts";
import { misplacedMetrics } from "./open-ended.ts";
import { isWeak } from "./weak.ts";

export interface AuditEvidence {
  log?: CategoryCounts;
  runs?: readonly RunRates[];
}

const UNSET = "(none)";

export async function auditCases(
  pages: Pages<Case>,
  { log, runs = [] }: AuditEvidence = {},
): Promise<Omit<Audit, "dataset">> {
  const template = new Template();
  const [category, difficulty, source, gating] = [new Map(), new Map(), new Map(), new Map()];
  let caseCount = 0;
  await forEachItem(pages, (item) => {
    caseCount++;
    template.learn(subjectOf(item));
    increment(category, item.category);
    increment(difficulty, item.difficulty ?? UNSET);
    increment(source, item.source ?? UNSET);
  });

  const findings = new Findings();
  const noteDuplicate = duplicateFinder(caseCount, template, findings);
  const ordinary = new Map<string, number>();
  let draftCount = 0;
  for await (const page of pages()) {
    for (const item of page) {
      const draft = draftState(item);
      if (draft) draftCount++;
      increment(gating, item.category, draft ? 0 : 1);
      // A derived negative is meant to be close to its origin, to forbid more than it demands, and to be rare in a log.
      if (item.source === NEGATIVE_SOURCE) continue;
      increment(ordinary, item.category);
      noteDuplicate(item);
      const metrics = misplacedMetrics(item);
      if (metrics.length > 0) findings.add("ngram_open_ended", item.id, metrics.join(", "));
      if (draftState({ ...item, draft: false }) !== "unchecked" && (await isWeak(item))) {
        findings.add("weak_case", item.id, Object.keys(item.expect ?? {}).join(", "));
      }
    }
  }

  const coverage = { category: shares(category), difficulty: shares(difficulty), source: shares(source) };
  findSmallCategories(gating, findings);
  findEasyCategories(category.keys(), runs, findings);
  const mix = log ? compareMix(shares(ordinary), log, findings) : null;
  return {
    case_count: caseCount,
    draft_count: draftCount,
    coverage,
    mix,
    runs_considered: runs.length,
    findings: findings.list(),
  };
}
