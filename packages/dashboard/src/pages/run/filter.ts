import type { CaseOutcome, Outcome } from "@flipgate/schema";

interface Group {
  id: string;
  label: string;
  holds: (item: CaseOutcome) => boolean;
}

function outcomeIn(...outcomes: Outcome[]): Group["holds"] {
  return ({ outcome }) => outcomes.includes(outcome);
}

const ALL: Group = { id: "all", label: "All", holds: () => true };

export const GROUPS: Group[] = [
  { id: "broken", label: "Broken", holds: outcomeIn("broken", "suspect", "new_failure") },
  { id: "errored", label: "Errored", holds: outcomeIn("errored") },
  { id: "flaky", label: "Flaky", holds: outcomeIn("flaky") },
  { id: "fixed", label: "Fixed", holds: outcomeIn("fixed") },
  { id: "failing", label: "Failing", holds: ({ status }) => status === "fail" },
  ALL,
];

/** The group that the URL names, or else the gravest that has a case. */
export function chooseGroup(cases: CaseOutcome[], id: string | undefined): Group {
  return GROUPS.find((group) => group.id === id) ?? GROUPS.find(({ holds }) => cases.some(holds)) ?? ALL;
}

export function mentions(text: string | undefined, wanted: string): boolean {
  return text?.toLowerCase().includes(wanted.toLowerCase()) ?? false;
}

/** `found` holds the cases whose input or answer has the text. */
export function narrow(
  cases: CaseOutcome[],
  category: string | undefined,
  text: string,
  found?: Set<string>,
): CaseOutcome[] {
  return cases.filter(
    (item) =>
      (!category || item.category === category) &&
      (!text || found?.has(item.case_id) || mentions(item.case_id, text) || mentions(item.reason, text)),
  );
}
