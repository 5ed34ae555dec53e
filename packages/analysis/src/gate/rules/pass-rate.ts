import type { Reason } from "@flipgate/schema";
import { percent, plural } from "@flipgate/schema/wording";
import { sumBy } from "../../statistics/descriptive.ts";
import type { Assessment, Category } from "../assess.ts";
import { exceeds, passRate } from "../counts.ts";
import { isThin } from "../flips.ts";
import { isErrored, isScored, isSkipped, loss } from "../subject.ts";
import { commands, ids, points } from "../wording.ts";

/** Once a break is confirmed, the planned trials are enough to say which categories fell with it. */
export function hasDropped({ drop, fell, shared }: Category, { confirmed }: Assessment): boolean {
  if (drop.state === "confirmed") return true;
  const stark = drop.state === "open" && drop.stark;
  return confirmed && fell && (stark || shared.some(({ flip }) => flip === "broken"));
}

export function* categoryDrop(category: Category, run: Assessment): Iterable<Reason> {
  if (!hasDropped(category, run)) return;
  const { name, compared, limits } = category;
  const before = sumBy(compared, (subject) => passRate(subject.before)) / compared.length;
  const now = sumBy(compared, (subject) => passRate(subject.planned)) / compared.length;
  yield {
    code: "category_drop",
    effect: "fail",
    message: `${name} fell from ${percent(before)} to ${percent(now)} on ${plural(compared.length, "shared case")}; the tolerance is ${points(limits.tolerance)}.`,
    cases: ids(compared.filter((subject) => loss(subject) > 0)),
  };
}

/** More re-tests cannot settle this, since the doubt that is left lies in the baseline. */
export function* doubtfulDrop(category: Category, run: Assessment): Iterable<Reason> {
  const { name, drop, compared } = category;
  if (drop.state !== "doubtful" || hasDropped(category, run)) return;
  const cases = ids(compared.filter(({ total, before }) => passRate(total) < passRate(before)));
  const worse = `${name} stayed lower through its re-tests`;
  if (compared.filter(({ before }) => isThin(before)).length > compared.length / 2) {
    const message = `${worse}, and the baseline has too few trials to confirm it. Record a five-trial baseline on the base branch.`;
    yield { code: "thin_baseline", effect: "inconclusive", message, cases, command: commands.record };
  } else {
    const message = `${worse}, but not by enough to rule out chance. More cases would settle it.`;
    yield { code: "possible_drop", effect: "notice", message, cases };
  }
}

export function* minimumPassRate({ name, gated, limits }: Category, run: Assessment): Iterable<Reason> {
  const least = limits.min_pass_rate;
  if (least === undefined) return;
  const results = gated.filter(isScored);
  const errored = gated.filter(isErrored);
  const missed = sumBy(results, ({ planned }) => 1 - passRate(planned));
  // Cases not yet run are taken to pass, so that a failure here stands whatever they do.
  if (exceeds(missed, 1 - least, results.length + gated.filter(isSkipped).length)) {
    yield {
      code: "min_pass_rate",
      effect: "fail",
      message: `${name} passes ${percent(1 - missed / results.length)}, below its minimum of ${percent(least)}.`,
      cases: ids(results.filter(({ planned }) => planned.failed > 0)),
    };
  } else if (exceeds(missed + errored.length, 1 - least, gated.length)) {
    yield {
      code: "errors",
      effect: "inconclusive",
      message: `${plural(errored.length, "error")} could leave ${name} below its minimum of ${percent(least)}.`,
      cases: ids(errored),
      command: commands.rerun(run.evidence.run),
    };
  }
}
