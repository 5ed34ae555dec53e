import type { Agreement, Disagreement, Interval, Thresholds } from "@flipgate/schema";
import { kendall, spearman } from "../statistics/correlation.ts";
import { mean } from "../statistics/descriptive.ts";
import { shareOf, wilson } from "../statistics/intervals.ts";
import { jackknife } from "../statistics/jackknife.ts";
import { humanScore, type RatedAnswer } from "./labels.ts";
import { quadraticKappa, raterAgreement } from "./raters.ts";
import { levelsOf, passes, type Scale, toLevel } from "./scale.ts";

const WORST_SHOWN = 10;

/** A judge that fails on the hard answers would look better than it is on the rest. */
const MOST_UNSCORED = 0.1;

export interface ScoredAnswer extends Omit<RatedAnswer, "fingerprint"> {
  /** Undefined where the judge failed. */
  judge: number | undefined;
}

export interface Yardstick {
  name: string;
  scale: Scale;
  passScore: number;
  thresholds: Thresholds;
}

function measure(items: readonly Disagreement[], scale: Scale): (number | null)[] {
  const [human, judge] = [items.map((item) => item.human), items.map((item) => item.judge)];
  return [
    spearman(human, judge),
    kendall(human, judge),
    quadraticKappa(human, judge, scale),
    mean(items.map((item) => item.judge - item.human)),
  ];
}

/** On Fisher's scale, which keeps it between -1 and 1. Full agreement has no spread to measure, yet is not certain. */
function coefficientInterval(value: number | null, half: number | null, n: number): Interval | null {
  if (value === null) return null;
  if (Math.abs(value) > 1 - 1e-9) {
    const least = 2 * wilson(n, n)[0] - 1;
    return value > 0 ? [least, 1] : [-1, -least];
  }
  if (half === null || half < 1e-9) return null;
  const [centre, reach] = [Math.atanh(value), half / (1 - value ** 2)];
  return [Math.tanh(centre - reach), Math.tanh(centre + reach)];
}

/** Why these counts could not settle the matter, whatever the judge's agreement. */
export function lackOfEvidence(
  { n, unscored }: Pick<Agreement, "n" | "unscored">,
  { min_items }: Thresholds,
): string[] {
  const lacks: string[] = [];
  if (n < min_items) lacks.push(`${n} labelled answers count, and ${min_items} are needed`);
  if (unscored > MOST_UNSCORED * (n + unscored))
    lacks.push(`the judge failed on ${unscored} of ${n + unscored} labelled answers`);
  return lacks;
}

function below(what: string, value: number | null, least: number): string[] {
  if (value === null) return [`${what} is undefined, since the judge's scores or the people's do not vary`];
  // Rounded down, so that a figure just short of the threshold is never shown as equal to it.
  return value >= least - 1e-12
    ? []
    : [`${what} is ${(Math.floor(value * 1000) / 1000).toFixed(3)}, below ${least}`];
}

/** How well a judge agrees with the mean of the people, on one dimension. */
export function measureAgreement(
  answers: readonly ScoredAnswer[],
  { name, scale, passScore, thresholds }: Yardstick,
): Agreement {
  const items = answers.flatMap(({ run, case_id, trial, judge, ratings }): Disagreement[] =>
    judge === undefined ? [] : [{ run, case_id, trial, judge, human: humanScore({ ratings }) }],
  );
  const n = items.length;
  const counts = { n, unscored: answers.length - n };
  const [rho = null, tau = null, kappa = null, offset = null] = measure(items, scale);
  const [rhoHalf = null, tauHalf = null, kappaHalf = null, offsetHalf = null] = jackknife(items, (part) =>
    measure(part, scale),
  );
  const shortfalls = lackOfEvidence(counts, thresholds);
  if (n > 1) {
    shortfalls.push(
      ...below("Spearman's correlation", rho, thresholds.min_spearman),
      ...below("weighted kappa", kappa, thresholds.min_kappa),
    );
  }

  const levels = levelsOf(scale);
  const cells = Map.groupBy(items, ({ human, judge }) => `${toLevel(human)} ${toLevel(judge)}`);
  const wrongAmong = (passed: boolean): Agreement["wrong_passes"] => {
    const among = items.filter(({ human }) => passes(human, passScore) === passed);
    return shareOf(among.filter(({ judge }) => passes(judge, passScore) !== passed).length, among.length);
  };
  const gap = ({ human, judge }: Disagreement): number => Math.abs(judge - human);
  return {
    name,
    ...counts,
    calibrated: shortfalls.length === 0,
    shortfalls,
    spearman: rho,
    spearman_interval: coefficientInterval(rho, rhoHalf, n),
    kendall_tau_b: tau,
    kendall_tau_b_interval: coefficientInterval(tau, tauHalf, n),
    kappa_quadratic: kappa,
    kappa_quadratic_interval: coefficientInterval(kappa, kappaHalf, n),
    offset,
    offset_interval: offset === null || !offsetHalf ? null : [offset - offsetHalf, offset + offsetHalf],
    confusion: {
      levels,
      counts: levels.map((human) => levels.map((judge) => cells.get(`${human} ${judge}`)?.length ?? 0)),
    },
    pass_score: passScore,
    wrong_passes: wrongAmong(false),
    wrong_failures: wrongAmong(true),
    rater_agreement: raterAgreement(
      answers.map((answer) => answer.ratings),
      scale,
    ),
    worst: items
      .filter((item) => gap(item) > 0.5)
      .sort((a, b) => gap(b) - gap(a) || b.judge - a.judge)
      .slice(0, WORST_SHOWN),
  };
}
