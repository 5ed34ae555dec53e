import { sumBy } from "../statistics/descriptive.ts";
import { stratifiedLess, type Table } from "../statistics/exact-tests.ts";
import { addCounts, type Counts, exceeds, NO_COUNTS, scored } from "./counts.ts";
import { canRetest, type Shared } from "./subject.ts";

/** The fresh trials that every case of a doubtful category has had, at the first and the second look. */
export const LOOKS = [3, 7] as const;
/** A category stays in doubt, after the planned trials and after each look, with a p-value below these. */
const DOUBT = [0.15, 0.02, 0.02] as const;

/** Whether a category as a whole got worse at something. */
export type Shift =
  /** `doubtful`: every look was taken, and neither confirmed nor cleared it. */
  | { state: "steady" | "doubtful" | "confirmed" }
  /** `depth` is the fresh trials that each case should reach; `stark` marks a fall already beyond chance. */
  | { state: "open"; depth: number; stark: boolean };

export const STEADY: Shift = { state: "steady" };

/** The trials that went well. */
export type Measure = (counts: Counts) => number;
export const passes: Measure = (counts) => counts.passed;
export const answers: Measure = (counts) => scored(counts) - counts.refused;

/** The bar for confirming a shift, shared out so that more categories bring no more false blocks. */
export function significance(categories: number): number {
  return 0.006 / Math.max(categories, 6);
}

/**
 * A case's trials up to a look. Those that a suspect had beyond it are left out: it was given them for failing,
 * so they would tilt the test.
 */
function upTo({ evidence, planned }: Shared, depth: number): Counts {
  let counts = NO_COUNTS;
  for (const phase of evidence.phases) {
    if (scored(counts) >= scored(planned) + depth) break;
    counts = addCounts(counts, phase);
  }
  return counts;
}

export function freshTrials({ total, planned }: Shared): number {
  return scored(total) - scored(planned);
}

/** The cases' worth that was lost, and its p-value in an exact test stratified by case. */
export function fall(
  cases: readonly Shared[],
  measure: Measure,
  depth = 0,
): { lost: number; p: () => number } {
  const row = (counts: Counts) => [measure(counts), scored(counts) - measure(counts)] as const;
  const now = (subject: Shared) => (depth === 0 ? subject.planned : upTo(subject, depth));
  const rate = (counts: Counts) => measure(counts) / scored(counts);
  return {
    lost: sumBy(cases, (subject) => rate(subject.before) - rate(now(subject))),
    p: () => stratifiedLess(cases.map((subject): Table => [row(now(subject)), row(subject.before)])),
  };
}

/** The cases that went well in every trial of the baseline, and in none up to this look. */
function turnedOver(cases: readonly Shared[], measure: Measure, depth: number): number {
  return cases.filter(
    (subject) => measure(subject.before) === scored(subject.before) && measure(upTo(subject, depth)) === 0,
  ).length;
}

/**
 * Follows scored cases through the looks that their trials allow. The planned trials alone confirm nothing.
 * A `firm` limit is also passed by cases that turn over for good, though they be too few for the test to notice.
 */
export function followShift(
  cases: readonly Shared[],
  measure: Measure,
  limit: number,
  alpha: number,
  firm = false,
): Shift {
  for (const [look, depth] of [0, ...LOOKS].entries()) {
    const { lost, p } = fall(cases, measure, depth);
    if (!exceeds(lost, limit, cases.length)) break;
    const chance = p();
    if (look > 0 && chance < alpha) return { state: "confirmed" };
    const turned = firm && exceeds(turnedOver(cases, measure, depth), limit, cases.length);
    if (!turned && chance >= (DOUBT[look] ?? 0)) break;
    const next = LOOKS[look];
    if (next === undefined) return { state: turned ? "confirmed" : "doubtful" };
    const short = cases.filter((subject) => freshTrials(subject) < next);
    // A few cases that only give errors do not hold up the rest, but many leave the doubt standing.
    if (short.some(canRetest) || exceeds(short.length, 0.1, cases.length)) {
      return { state: "open", depth: next, stark: chance < alpha };
    }
  }
  return STEADY;
}
