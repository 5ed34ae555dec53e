import type { Reason } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import type { Assessment, Category } from "../assess.ts";
import { retestBudget } from "../limits.ts";
import { canRetest } from "../subject.ts";
import { commands, examples, ids } from "../wording.ts";
import { hasDropped } from "./pass-rate.ts";

/** A confirmed break blocks whatever else was fixed: the tolerance is there for noise, and this is not noise. */
export function* breaks(category: Category, run: Assessment): Iterable<Reason> {
  const { name, compared } = category;
  const broken = compared.filter(({ flip }) => flip === "broken");
  const critical = broken.filter(({ entry }) => entry.critical);
  if (critical.length > 0) {
    const message = `${plural(critical.length, "critical case")} broke in ${name}: ${examples(critical)}.`;
    yield { code: "critical_broken", effect: "fail", message, cases: ids(critical) };
  }
  const others = broken.filter(({ entry }) => !entry.critical);
  if (others.length === 0) return;
  const message = `${plural(others.length, "case")} broke in ${name}: ${examples(others)}.`;
  if (run.retesting) {
    yield { code: "case_broken", effect: "fail", message, cases: ids(others) };
  } else if (!hasDropped(category, run)) {
    const within = `${message} The category is within its tolerance.`;
    yield { code: "within_tolerance", effect: "notice", message: within, cases: ids(others) };
  }
}

export function* thinBaseline({ name, compared }: Category, { evidence }: Assessment): Iterable<Reason> {
  const repeated = compared.filter(({ flip }) => flip === "repeated");
  if (repeated.length === 0) return;
  yield {
    code: "thin_baseline",
    effect: "inconclusive",
    message: `The baseline has too few trials to tell a break in ${name} from a lucky pass: ${examples(repeated)}. Record a five-trial baseline on the base branch, or accept the failure with: ${commands.approve(evidence.run)}`,
    cases: ids(repeated),
    command: commands.record,
  };
}

/** What the re-tests left unsettled. */
export function* suspects(category: Category, run: Assessment): Iterable<Reason> {
  const { name, compared, drop, refusals } = category;
  const open = compared.filter(({ flip }) => flip === "open");
  const doubted = drop.state === "open" || refusals.state === "open";
  if (open.length === 0 && !doubted) return;
  if (hasDropped(category, run) || compared.some(({ flip }) => flip === "broken")) return;

  const { settings, cases, stoppedEarly } = run.evidence;
  const doubt =
    open.length > 0
      ? `${plural(open.length, "case")} flipped in ${name}: ${examples(open)}`
      : `${name} looks worse`;
  const found = { effect: "inconclusive", cases: ids(open) } as const;
  if (run.confirmed || stoppedEarly) {
    const message = `${doubt}. The run ended before re-tests settled it.`;
    yield { ...found, code: "unsettled", message, command: commands.run };
  } else if (!(open.length > 0 ? open : compared).every(canRetest)) {
    const message = `${doubt}. Re-tests ended in errors.`;
    yield { ...found, code: "retest_errors", message, command: commands.rerun(run.evidence.run) };
  } else {
    const budget = plural(retestBudget(settings, cases.length), "call");
    const only = open.length === 1 && !open[0]?.entry.critical ? open[0] : undefined;
    yield {
      ...found,
      code: "retest_budget",
      message: `${doubt}. The re-test budget of ${budget} was too small to settle it; raise retest_budget and run again.`,
      command: only ? commands.quarantine(only.entry.id) : commands.approve(run.evidence.run),
    };
  }
}
