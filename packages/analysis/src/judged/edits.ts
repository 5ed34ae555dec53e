import type { DimensionSummary, Reason } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { commands } from "../gate/wording.ts";
import type { JudgedCase, JudgeEvidence } from "./evidence.ts";

/** A change cannot disarm its own gate. These are the edits that the property gate does not see. */
export function* edits(
  { cases, settings, run, rights }: JudgeEvidence,
  all: DimensionSummary[],
): Iterable<Reason> {
  const guarded = new Set(
    all.filter(({ standing }) => standing === "gating").map(({ category }) => category),
  );
  const kinds: [code: string, what: string, isEdited: (item: JudgedCase) => boolean | undefined][] = [
    [
      "criteria_edited",
      "A criterion was removed or reworded",
      ({ entry, baseline }) =>
        rights.get("criteria") === "gating" &&
        baseline?.criteria?.some((one) => !entry.criteria?.includes(one)),
    ],
    [
      "input_edited",
      "The input or context changed",
      ({ entry, baseline }) =>
        entry.draft && baseline && guarded.has(entry.category) && baseline.input_hash !== entry.input_hash,
    ],
  ];
  for (const [code, what, isEdited] of kinds) {
    const ids = cases.filter(isEdited).map(({ entry }) => entry.id);
    if (ids.length === 0) continue;
    yield {
      code,
      effect: settings.case_changes === "notice" ? "notice" : "inconclusive",
      message: `${what} in ${plural(ids.length, "case")} that the judge gates.`,
      cases: ids,
      command: commands.approve(run),
    };
  }
}
