import { sumBy } from "../statistics/descriptive.ts";
import { type Assessment, assess } from "./assess.ts";
import { attempts } from "./counts.ts";
import type { Evidence, Retest } from "./evidence.ts";
import { failuresWanted } from "./flips.ts";
import { retestBudget } from "./limits.ts";
import { fall, freshTrials, LOOKS, passes } from "./shift.ts";
import { canRetest, isScored, type Shared } from "./subject.ts";

/** Trials that are of use only if all of them are run, and the depth that each case should reach. */
type Wish = [subject: Shared, depth: number][];

/** The next round of fresh trials. The run is ready for `decide` once there are none. */
export function planRetests(evidence: Evidence): Retest[] {
  if (!evidence.live || !evidence.hasBaseline) return [];
  const run = assess(evidence);
  return [...(run.retesting ? withinBudget(run, wishes(run)) : []), ...topUps(run)];
}

/** Critical suspects first, then the other suspects, then the doubtful categories. */
function wishes(run: Assessment): Wish[] {
  const { cases, stoppedEarly } = run.evidence;
  const compared = run.categories.flatMap((category) => category.compared);
  const flipped = compared.filter(({ flip }) => flip !== undefined).sort((a, b) => rank(a) - rank(b));
  const suspects = (subjects: Shared[]) =>
    subjects
      .filter((subject) => subject.flip === "open" && canRetest(subject))
      .map((subject): Wish => [[subject, nextDepth(subject, cases.length)]]);

  // When much has flipped, a sample settles the verdict, and re-testing the rest would only cost calls.
  const sample = Math.max(10, Math.ceil(cases.length / 20));
  if (flipped.length > sample) {
    const first = suspects(flipped.filter(({ entry }, place) => place < sample || entry.critical));
    if (run.confirmed || (first.length > 0 && fall(compared, passes).p() < run.alpha)) return first;
  }
  if (stoppedEarly) return suspects(flipped);

  const looks = run.categories.flatMap(({ compared, drop, refusals }) => {
    if (drop.state === "confirmed" || compared.some(({ flip }) => flip === "broken")) return [];
    return [drop, refusals].flatMap((shift): Wish[] =>
      shift.state === "open" ? [compared.filter(canRetest).map((subject) => [subject, shift.depth])] : [],
    );
  });
  return [...suspects(flipped), ...looks];
}

/** Critical cases lead, then those that the baseline never failed. */
function rank({ entry, before }: Shared): number {
  return entry.critical ? 0 : 1 + Math.sign(before.failed);
}

/** A suspect stops at each look, where most are cleared cheaply and its trials can serve its category too. */
function nextDepth(subject: Shared, cases: number): number {
  const fresh = freshTrials(subject);
  const wanted = fresh + failuresWanted(subject.before, subject.total, cases);
  return Math.min(wanted, LOOKS.find((depth) => depth > fresh) ?? wanted);
}

function withinBudget({ evidence, categories }: Assessment, wanted: Wish[]): Retest[] {
  const spent = sumBy(categories, ({ shared }) =>
    sumBy(shared, ({ total, planned }) => attempts(total) - attempts(planned)),
  );
  let left = retestBudget(evidence.settings, evidence.cases.length) - spent;
  const granted = new Map<Shared, number>();
  const extra = ([subject, depth]: Wish[number]) =>
    Math.max(0, depth - freshTrials(subject) - (granted.get(subject) ?? 0));
  for (const wish of wanted) {
    const cost = sumBy(wish, extra);
    if (cost > left) continue;
    left -= cost;
    for (const item of wish) {
      if (extra(item) > 0) granted.set(item[0], (granted.get(item[0]) ?? 0) + extra(item));
    }
  }
  return Array.from(granted, ([{ entry }, trials]) => ({ case_id: entry.id, trials }));
}

/** New cases that may join the baseline need its depth. These calls are not re-tests, so the budget leaves them out. */
function topUps({ evidence, subjects, confirmed }: Assessment): Retest[] {
  const { trialsForNewCases, stoppedEarly } = evidence;
  if (trialsForNewCases === undefined || stoppedEarly || confirmed) return [];
  return subjects
    .filter((subject) => !subject.evidence.baseline && isScored(subject))
    .map(({ entry, total }) => ({ case_id: entry.id, trials: trialsForNewCases - attempts(total) }))
    .filter(({ trials }) => trials > 0);
}
