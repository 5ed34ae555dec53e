import type { CaseEntry, Tally } from "@flipgate/schema";

export type Counts = Pick<Tally, "passed" | "failed" | "errors" | "refused">;

export const NO_COUNTS: Counts = { passed: 0, failed: 0, errors: 0, refused: 0 };

export function addCounts(a: Counts, b: Counts): Counts {
  return {
    passed: a.passed + b.passed,
    failed: a.failed + b.failed,
    errors: a.errors + b.errors,
    refused: a.refused + b.refused,
  };
}

export function scored(counts: Counts): number {
  return counts.passed + counts.failed;
}

export function attempts(counts: Counts): number {
  return scored(counts) + counts.errors;
}

/** The share of scored trials that passed. Callers leave out cases that have none. */
export function passRate(counts: Counts): number {
  return counts.passed / scored(counts);
}

/** Whether `amount` cases are more than `share` of `cases`. The slack keeps 1 in 50 from exceeding 0.02. */
export function exceeds(amount: number, share: number, cases: number): boolean {
  return amount > share * cases + 1e-9;
}

/** Whether results of the one are results of the other. */
export function sameChecks(a: CaseEntry, b: CaseEntry): boolean {
  return a.input_hash === b.input_hash && a.expect_hash === b.expect_hash;
}

export function sameDefinition(a: CaseEntry, b: CaseEntry): boolean {
  return (
    sameChecks(a, b) &&
    a.category === b.category &&
    a.critical === b.critical &&
    a.known_failure === b.known_failure
  );
}
