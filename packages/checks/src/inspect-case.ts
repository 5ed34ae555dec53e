import { atTurn, type Case, type Checks, type Expect } from "@flipgate/schema";
import { activeChecks } from "./registry.ts";
import type { Needs } from "./services.ts";

/** Every set of checks in a case, with the field that holds it. */
function checkSets(item: Case): [field: string, checks: Checks, seen: Case][] {
  const sets: [string, Checks, Case][] = [];
  const add = (field: string, expect: Expect | undefined, seen: Case): void => {
    if (expect) sets.push([field, expect, seen]);
    for (const [name, checks] of Object.entries(expect?.stages ?? {})) {
      sets.push([`${field}.stages.${name}`, checks, seen]);
    }
  };
  add("expect", item.expect, item);
  for (const [index, turn] of (item.turns ?? []).entries())
    add(`turns[${index}].expect`, turn.expect, atTurn(item, index));
  return sets;
}

export function needsOf(item: Case): Needs {
  const sets = checkSets(item).map(([, checks]) => checks);
  return {
    embeddings: sets.some(({ min_score }) => min_score?.similarity !== undefined),
    tokenEmbeddings: sets.some(({ min_score }) => min_score?.bertscore !== undefined),
    scorers: [...new Set(sets.flatMap(({ scorers = [] }) => scorers.map(({ target }) => target)))],
  };
}

/** The faults that the case's schema cannot see, each starting with its field. */
export function validateCase(item: Case): string[] {
  const problems: string[] = [];
  for (const [field, checks, seen] of checkSets(item)) {
    for (const { key, check, options } of activeChecks(checks)) {
      for (const problem of check.validate?.(options, checks, seen) ?? []) {
        problems.push(`${field}.${key}: ${problem}`);
      }
    }
  }
  return problems;
}
