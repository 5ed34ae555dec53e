import type { Interval, Warning, WinRates } from "@flipgate/schema";
import { sum } from "../statistics/descriptive.ts";
import { wilson } from "../statistics/intervals.ts";
import { lengthControlled } from "./length-control.ts";
import { outcomeOf, type Pair, type PairOutcome, pointsOfB } from "./pairs.ts";

const LEAST_CONSISTENCY = 0.8;
const POSITION_MARGIN = 0.1;

/** Ties vary less than wins and losses do, so Wilson's interval errs on the wide side. */
export function winRateOf(outcomes: readonly PairOutcome[]): Pick<WinRates, "win_rate_b" | "interval"> {
  const points = outcomes.filter((outcome) => outcome !== "error").map(pointsOfB);
  return {
    win_rate_b: points.length > 0 ? sum(points) / points.length : null,
    interval: wilson(sum(points), points.length),
  };
}

function leader([low, high]: Interval): "a" | "b" | "draw" {
  if (low > 0.5) return "b";
  return high < 0.5 ? "a" : "draw";
}

export function measureWinRates(pairs: readonly Pair[]): WinRates {
  const outcomes = pairs.map(outcomeOf);
  const count = (wanted: PairOutcome): number => outcomes.filter((outcome) => outcome === wanted).length;
  const judged = pairs.flatMap((pair) => {
    const outcome = outcomeOf(pair);
    return outcome === "error" ? [] : { ...pair, points: pointsOfB(outcome) };
  });
  const rate = winRateOf(outcomes);
  const ifErrorsGoTo = (run: "a" | "b"): typeof rate =>
    winRateOf(outcomes.map((outcome) => (outcome === "error" ? run : outcome)));
  const [worst, best] = [ifErrorsGoTo("a"), ifErrorsGoTo("b")];
  const isSettled = judged.length > 0 && leader(worst.interval) === leader(best.interval);
  const forFirst = judged.flatMap(({ aFirst, bFirst }) => [
    ...(aFirst === "tie" ? [] : [Number(aFirst === "a")]),
    ...(bFirst === "tie" ? [] : [Number(bFirst === "b")]),
  ]);
  const controlled = lengthControlled(judged);
  return {
    ...rate,
    pairs: pairs.length,
    wins_a: count("a"),
    wins_b: count("b"),
    ties: count("tie"),
    inconsistent: count("inconsistent"),
    errors: count("error"),
    bounds: [worst.win_rate_b ?? 0, best.win_rate_b ?? 1],
    order_consistency: judged.length > 0 ? 1 - count("inconsistent") / judged.length : null,
    first_position_rate: forFirst.length > 0 ? sum(forFirst) / forFirst.length : null,
    length_controlled_win_rate_b: controlled?.rate ?? rate.win_rate_b,
    length_controlled_interval: controlled?.interval ?? (judged.length > 0 ? rate.interval : null),
    winner: isSettled ? leader(rate.interval) : null,
  };
}

const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

/** What the verdicts show of the judge itself. */
export function judgeWarnings(rates: WinRates): Warning[] {
  const { first_position_rate: first, order_consistency: consistency, inconsistent, errors, pairs } = rates;
  const warnings: Warning[] = [];
  if (first !== null && Math.abs(first - 0.5) > POSITION_MARGIN) {
    const [side, share] = first > 0.5 ? ["first", first] : ["second", 1 - first];
    warnings.push({
      code: "position_bias",
      message: `The judge favours a position: ${percent(share)} of its choices were the answer shown ${side}.`,
    });
  }
  if (consistency !== null && consistency < LEAST_CONSISTENCY) {
    warnings.push({
      code: "low_order_consistency",
      message: `${inconsistent} of ${pairs - errors} verdicts changed with the order. Each counts as a draw.`,
    });
  }
  if (errors > 0) {
    warnings.push({
      code: "unjudged_pairs",
      message: `${errors} of ${pairs} pairs lack an answer or a verdict, and are in no rate.`,
    });
  }
  return warnings;
}

export function lengthWarnings({ winner, length_controlled_interval: interval }: WinRates): Warning[] {
  if (!winner || winner === "draw" || !interval || leader(interval) === winner) return [];
  const message = `Length may explain the lead of ${winner}: at equal lengths it is not established.`;
  return [{ code: "length_confounded", message }];
}
