import { type BaselineCase, METRICS, type Tally } from "@flipgate/schema";
import { passRate, sameChecks, sameDefinition, scored } from "./gate/counts.ts";
import { isThin } from "./gate/flips.ts";
import { mean } from "./statistics/descriptive.ts";
import { fisher } from "./statistics/exact-tests.ts";
import { pairedT } from "./statistics/paired-t.ts";

/**
 * A three-way merge by case. It takes from `branch` only what its approval changed against `ancestor`,
 * so the trunk's later fixes and cases survive. Where both changed one case, the approval wins.
 */
export function mergeBaselines(
  trunk: BaselineCase[],
  branch: BaselineCase[],
  ancestor: BaselineCase[],
): BaselineCase[] {
  const merged = byId(trunk);
  const original = byId(ancestor);
  const approved = byId(branch);
  const shifted = shiftedCategories(branch, original);

  for (const old of ancestor) {
    const current = merged.get(old.id);
    if (!approved.has(old.id) && current && sameChecks(current, old)) merged.delete(old.id);
  }
  for (const ours of branch) {
    const current = merged.get(ours.id);
    // A case that both sides added is compared with the trunk's own.
    const old = original.get(ours.id) ?? current;
    if (!old || !sameChecks(ours, old)) {
      merged.set(ours.id, ours);
    } else if (current && sameChecks(current, old)) {
      // More trials than the trunk has are worth taking too, or a thin baseline would come back on merging.
      const better = shifted.has(ours.category) ? scored(ours.tally) > 0 : deepens(ours.tally, current.tally);
      const takeResult =
        resultChanged(old.tally, ours.tally) || (better && !resultChanged(old.tally, current.tally));
      const { tally, run } = takeResult ? ours : current;
      merged.set(ours.id, { ...(sameDefinition(ours, old) ? current : ours), tally, run });
    }
  }
  return [...merged.values()];
}

function byId(cases: BaselineCase[]): Map<string, BaselineCase> {
  return new Map(cases.map((item) => [item.id, item]));
}

function deepens(ours: Tally, current: Tally): boolean {
  return isThin(current) && !isThin(ours);
}

/** More than a flaky case does by itself: all of its trials turned over, or too many for chance. */
function resultChanged(before: Tally, now: Tally): boolean {
  if (scored(now) === 0 || scored(before) === 0) return scored(now) > 0;
  const differs = (was: number, is: number) => {
    const gap = Math.abs(was / scored(before) - is / scored(now));
    if (gap === 0 || gap === 1) return gap === 1;
    const table = [
      [was, scored(before) - was],
      [is, scored(now) - is],
    ] as const;
    return fisher(table).two_sided < 0.05;
  };
  return differs(before.passed, now.passed) || differs(before.refused, now.refused);
}

/** What the gate watches in a category, each with the relative change below which it has not moved. */
const MEASURES: [measure: (tally: Tally) => number | null, least: number][] = [
  [passRate, 0],
  [(tally) => tally.refused / scored(tally), 0],
  [(tally) => mean(tally.cost_usd), 0.05],
  [(tally) => mean(tally.latency_ms), 0.25],
  ...METRICS.map((metric): (typeof MEASURES)[number] => [(tally) => mean(tally.metrics?.[metric] ?? []), 0]),
];

/**
 * An approval may accept a category that got a little worse, slower or dearer throughout, with no one case
 * to show it. Without its results, the trunk would be blocked for that same change once it had merged.
 */
function shiftedCategories(branch: BaselineCase[], original: Map<string, BaselineCase>): Set<string> {
  const shifted = new Set<string>();
  for (const [category, cases] of Map.groupBy(branch, (item) => item.category)) {
    const pairs = cases.flatMap((item) => {
      const old = original.get(item.id);
      const comparable = old && sameChecks(item, old) && scored(old.tally) > 0 && scored(item.tally) > 0;
      return comparable ? [{ before: old.tally, now: item.tally }] : [];
    });
    const moved = MEASURES.some(([measure, least]) => {
      const known = pairs.filter(({ before, now }) => measure(before) !== null && measure(now) !== null);
      const before = known.map((pair) => measure(pair.before) ?? 0);
      const { mean_difference, p, df } = pairedT(
        known.map((pair) => measure(pair.now) ?? 0),
        before,
      );
      return df > 1 && Math.abs(mean_difference ?? 0) > least * (mean(before) ?? 0) && (p ?? 0) < 0.002;
    });
    if (moved) shifted.add(category);
  }
  return shifted;
}
