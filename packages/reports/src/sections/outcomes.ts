import type { CaseOutcome, Outcome } from "@flipgate/schema";
import { byGravity } from "../examples.ts";
import { table } from "../table.ts";
import type { SectionOf } from "../view.ts";
import { clip, count } from "../words.ts";

export const OUTCOME_NAMES: Record<Outcome, string> = {
  broken: "broken",
  suspect: "suspect",
  new_failure: "new and failing",
  errored: "error",
  flaky: "flaky",
  fixed: "fixed",
  failing: "failing",
  passing: "passing",
  skipped: "not run",
};

export function caseFlags({ critical, quarantined, change }: CaseOutcome): string[] {
  return [critical && "critical", quarantined && "quarantined", change].filter((flag) => flag !== undefined);
}

/** Lists the cases with one outcome, each with its evidence. */
export function casesThatAre(
  outcome: Outcome,
  title: string,
  folded = false,
): SectionOf<{ cases: CaseOutcome[] }> {
  return ({ cases }, rows) => {
    const found = cases.filter((item) => item.outcome === outcome).sort(byGravity);
    return {
      title: `${title} (${count(found.length)})`,
      folded,
      blocks: table(found, rows, [
        { title: "Case", cell: caseName },
        { title: "Category", cell: (item) => item.category },
        found.some((item) => item.evidence) && { title: "Evidence", cell: (item) => item.evidence ?? "" },
        found.some((item) => item.reason) && {
          title: "Reason",
          cell: (item) => clip(item.reason ?? "", 160),
        },
      ]),
    };
  };
}

function caseName(item: CaseOutcome): string {
  const flags = caseFlags(item);
  return flags.length > 0 ? `${item.case_id} (${flags.join(", ")})` : item.case_id;
}
