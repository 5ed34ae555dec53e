import type { Reason } from "@flipgate/schema";
import { percent, plural } from "@flipgate/schema/wording";
import { sumBy } from "../../statistics/descriptive.ts";
import type { Assessment, Category } from "../assess.ts";
import { attempts, exceeds, passRate } from "../counts.ts";
import { wasReliable } from "../flips.ts";
import { DEFAULT_ERROR_BUDGET } from "../limits.ts";
import { isErrored, isScored, loss, type Shared, type Subject } from "../subject.ts";
import { commands, ids } from "../wording.ts";

/** An error is neither a pass nor a quality failure. It matters when it could hide one, or when there are many. */
export function* errors(category: Category, run: Assessment): Iterable<Reason> {
  const { name, gated, limits } = category;
  const touched = gated.filter(({ planned }) => planned.errors > 0);
  if (touched.length === 0) return;
  const command = commands.rerun(run.evidence.run);
  const share = sumBy(touched, ({ planned }) => planned.errors / attempts(planned));
  // The default budget always has room for one, or a small category would have none.
  const budget = limits.error_budget ?? Math.max(DEFAULT_ERROR_BUDGET, 1 / gated.length);
  const hiding = couldHide(category, run);

  if (hiding.length > 0) {
    const message = `Errors on ${plural(hiding.length, "case")} in ${name} could hide a regression.`;
    yield { code: "errors", effect: "inconclusive", message, cases: ids(hiding), command };
  } else if (exceeds(share, budget, gated.length)) {
    const message = `${percent(share / gated.length)} of trials in ${name} ended in errors; the budget is ${percent(budget)}.`;
    yield { code: "error_budget", effect: "inconclusive", message, cases: ids(touched), command };
  } else {
    const message = `Errors on ${plural(touched.length, "case")} in ${name} are within the budget.`;
    yield { code: "errors", effect: "notice", message, cases: ids(touched), command };
  }
}

/** The cases whose errors would block the run if they were failures. */
function couldHide({ gated, shared, limits }: Category, { retesting, evidence }: Assessment): Subject[] {
  // With re-tests, a case that has any scored trial is judged on those.
  const unseen = shared.filter(
    (subject) => subject.before.passed > 0 && (retesting ? isErrored(subject) : subject.planned.errors > 0),
  );
  const known = sumBy(shared, loss);
  // With re-tests, the scored cases have been judged already, and their noise is left out.
  const worst = (retesting ? 0 : known) + sumBy(unseen, lossIfFailures);
  if (unseen.length > 0 && exceeds(worst, limits.tolerance, shared.length)) return unseen;

  // One confirmed break blocks a live run, so one error can hide a block, unless the team has set a budget for them.
  const strict = retesting && limits.error_budget === undefined;
  const unproven = gated.filter(
    (subject) =>
      evidence.hasBaseline &&
      !subject.before &&
      isErrored(subject) &&
      (subject.entry.critical || !subject.entry.known_failure),
  );
  return [
    ...unseen.filter(({ entry, before }) => entry.critical || (strict && wasReliable(before))),
    ...unproven,
  ];
}

function lossIfFailures(subject: Shared): number {
  const { planned, before } = subject;
  return passRate(isScored(subject) ? planned : before) - planned.passed / attempts(planned);
}
