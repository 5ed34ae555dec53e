import { type Audit, type CategoryCounts, LIMITS } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import type { Findings } from "./findings.ts";

type Share = Audit["coverage"]["category"][number];

const SMALL_CATEGORY = 10;
/** A category's two shares are far apart when one is over twice the other, and five points above it. */
const MIX_RATIO = 2;
const MIX_GAP = 0.05;

export function increment(counts: Map<string, number>, name: string, by = 1): void {
  counts.set(name, (counts.get(name) ?? 0) + by);
}

/** Largest first. A source can be different for each case, so the tail is added up under "(other)". */
export function shares(counts: ReadonlyMap<string, number>): Share[] {
  const total = counts.values().reduce((sum, count) => sum + count, 0);
  const sorted = [...counts].sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1));
  const rest = sorted.splice(LIMITS.categories).reduce((sum, [, count]) => sum + count, 0);
  if (rest > 0) sorted.push(["(other)", rest]);
  return sorted.map(([name, cases]) => ({ name, cases, share: total > 0 ? cases / total : 0 }));
}

export function findSmallCategories(gating: ReadonlyMap<string, number>, findings: Findings): void {
  for (const [name, count] of gating) {
    if (count < SMALL_CATEGORY)
      findings.add("small_category", name, `${count} of the ${SMALL_CATEGORY} it needs, drafts aside`);
  }
}

export function compareMix(cases: readonly Share[], log: CategoryCounts, findings: Findings): Audit["mix"] {
  const requests = new Map<string, number>();
  for (const { name, requests: count } of log) increment(requests, name, count);
  const inLog = new Map(shares(requests).map(({ name, share }) => [name, share]));
  const inCases = new Map(cases.map(({ name, share }) => [name, share]));
  let distance = 0;
  const categories = [...new Set([...inLog.keys(), ...inCases.keys()])].map((name) => {
    const [mine, theirs] = [inCases.get(name) ?? 0, inLog.get(name) ?? 0];
    const [low, high] = [Math.min(mine, theirs), Math.max(mine, theirs)];
    distance += (high - low) / 2;
    if ((mine === 0 && theirs > 0) || (high > low * MIX_RATIO && high - low >= MIX_GAP)) {
      findings.add("category_mix", name, `${percent(mine)} of cases, ${percent(theirs)} of requests`);
    }
    return { name, case_share: mine, request_share: theirs };
  });
  return { distance: Math.min(distance, 1), categories };
}
