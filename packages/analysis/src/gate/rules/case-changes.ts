import type { Reason } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { sumBy } from "../../statistics/descriptive.ts";
import type { Assessment } from "../assess.ts";
import { exceeds, passRate, scored } from "../counts.ts";
import type { CaseEvidence } from "../evidence.ts";
import { limitsFor } from "../limits.ts";
import { fall, passes } from "../shift.ts";
import { isScored, isSkipped, loss, type Shared, type Subject } from "../subject.ts";
import { commands } from "../wording.ts";
import { hasDropped } from "./pass-rate.ts";

/** A change must not disarm its own gate. */
export function* caseChanges(run: Assessment): Iterable<Reason> {
  const { removed, settings } = run.evidence;
  const effect = settings.case_changes === "notice" ? "notice" : "inconclusive";
  const command = commands.approve(run.evidence.run);
  const known = run.subjects.filter(({ evidence }) => evidence.baseline);
  const entries = (subjects: Subject[]) => subjects.map(({ entry }) => entry);
  const changes = [
    [
      "case_removed",
      removed.filter(({ tally }) => tally.passed > 0),
      "that the baseline passed left the dataset",
    ],
    [
      "input_edited",
      entries(known.filter(({ evidence }) => inputEdited(evidence))),
      "that the baseline passed changed input",
    ],
    [
      "expectations_weakened",
      entries(known.filter(weakened)),
      "changed expectations, and the new answer does not pass the old ones",
    ],
    [
      "critical_dropped",
      entries(known.filter(({ entry, evidence }) => evidence.baseline?.critical && !entry.critical)),
      "stopped being critical",
    ],
    ["case_moved", entries(hidingMoves(run)), "changed category, which hides a drop"],
  ] as const;

  for (const [code, cases, what] of changes) {
    for (const [category, group] of Map.groupBy(cases, (entry) => entry.category)) {
      const message = `${plural(group.length, "case")} in ${category} ${what}.`;
      yield { code, effect, message, category, cases: group.map(({ id }) => id), command };
    }
  }
}

function inputEdited({ entry, baseline }: CaseEvidence): boolean {
  return baseline !== undefined && baseline.tally.passed > 0 && baseline.input_hash !== entry.input_hash;
}

function weakened(subject: Subject): boolean {
  const { entry, baseline, underOldExpectations: old } = subject.evidence;
  if (baseline?.input_hash !== entry.input_hash || baseline.expect_hash === entry.expect_hash) return false;
  if (baseline.tally.passed === 0 || isSkipped(subject)) return false;
  // The rule on errors speaks for a case that has no answer, and that the baseline still passes.
  if (!isScored(subject) && subject.before?.passed) return false;
  return !old || scored(old) === 0 || passRate(old) < passRate(baseline.tally);
}

function oldCategory({ entry, evidence }: Subject): string {
  return evidence.baseline?.category ?? entry.category;
}

/** The moved cases of each category that would have been blocked, had they stayed where they were. */
function hidingMoves(run: Assessment): Shared[] {
  const { settings } = run.evidence;
  const shared = run.categories.flatMap((category) => category.shared);
  const moved = shared.filter((subject) => oldCategory(subject) !== subject.entry.category);
  if (moved.length === 0) return [];

  const blocked = new Set(
    run.categories.filter((category) => hasDropped(category, run)).map(({ name }) => name),
  );
  const shown = (subject: Shared) =>
    blocked.has(subject.entry.category) || (run.retesting && subject.flip === "broken");
  const hidden = new Set<string>();
  for (const [name, cases] of Map.groupBy(shared, oldCategory)) {
    const fell = exceeds(sumBy(cases, loss), limitsFor(settings, name).tolerance, cases.length);
    if (!fell || cases.every((subject) => loss(subject) <= 0 || shown(subject))) continue;
    if (!run.retesting || fall(cases.filter(isScored), passes).p() < 0.01) hidden.add(name);
  }
  const minimum = (name: string) => limitsFor(settings, name).min_pass_rate ?? 0;
  return moved.filter((subject) => {
    const [from, to] = [oldCategory(subject), subject.entry.category];
    return hidden.has(from) || hidden.has(to) || (subject.planned.failed > 0 && minimum(to) < minimum(from));
  });
}
