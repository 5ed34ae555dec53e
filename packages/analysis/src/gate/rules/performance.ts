import type { Reason } from "@flipgate/schema";
import { percentile, sumBy } from "../../statistics/descriptive.ts";
import { fisher } from "../../statistics/exact-tests.ts";
import type { Assessment, Category } from "../assess.ts";
import { exceeds, scored } from "../counts.ts";
import { beyondNoise, meanOf, overLimit, type Samples } from "../noise.ts";
import { loss } from "../subject.ts";
import { commands, dollars, percent, points } from "../wording.ts";

/** A smaller rise is within the jitter of a network or a busy machine. */
const LEAST_LATENCY_RISE_MS = 50;
const TRADE_OFF_RATIO = 1.5;

/** Undefined unless every compared call has the figure, on both sides. */
function figures({ compared }: Category, key: "latency_ms" | "cost_usd"): Samples[] | undefined {
  const known = compared.every(
    ({ before, planned }) => before[key].length >= scored(before) && planned[key].length >= scored(planned),
  );
  return known
    ? compared.map(({ before, planned }) => ({ before: before[key], now: planned[key] }))
    : undefined;
}

function unknown(figure: "latency" | "cost", name: string, remedy: string): Reason {
  return {
    code: `${figure}_unknown`,
    effect: "inconclusive",
    message: `${name} has a limit on ${figure}, which is unknown for some calls of this run or the baseline. ${remedy}, then record a new baseline.`,
    command: commands.record,
  };
}

export function* latency(category: Category, run: Assessment): Iterable<Reason> {
  const { name, limits, compared } = category;
  if (limits.max_latency_rise === undefined || compared.length === 0) return;
  const cases = figures(category, "latency_ms");
  if (!cases) return yield unknown("latency", name, "Send latency_ms with each output");
  const [before, now] = [cases.flatMap((item) => item.before), cases.flatMap((item) => item.now)];
  const [was, is] = [percentile(before, 95) ?? 0, percentile(now, 95) ?? 0];
  const ceiling = was * (1 + limits.max_latency_rise);
  if (is <= ceiling) return;

  // One or two slow calls move a p95, so calls over the ceiling must be more common than chance allows.
  const row = (values: number[]) => {
    const slow = values.filter((value) => value > ceiling).length;
    return [slow, values.length - slow] as const;
  };
  const real =
    is - was >= LEAST_LATENCY_RISE_MS &&
    fisher([row(now), row(before)]).greater < 0.005 / run.categories.length;
  const message = `p95 latency in ${name} rose from ${Math.round(was)} ms to ${Math.round(is)} ms; the limit is ${percent(limits.max_latency_rise)} more.`;
  yield overLimit("latency_rise", message, real);
}

export function* cost(category: Category, run: Assessment): Iterable<Reason> {
  const { name, limits, compared } = category;
  if (compared.length === 0) return;
  const limit = limits.max_cost_rise;
  const cases = figures(category, "cost_usd");
  if (!cases) {
    if (limit !== undefined) yield unknown("cost", name, "Set the target's prices or send cost_usd");
    return;
  }
  const [was, is] = [meanOf(cases, "before"), meanOf(cases, "now")];
  const change = `from ${dollars(was)} to ${dollars(is)}`;
  if (limit !== undefined && exceeds(is / was - 1, limit, 1)) {
    const message = `Cost per call in ${name} rose ${change}; the limit is ${percent(limit)} more.`;
    yield overLimit("cost_rise", message, beyondNoise(cases, run.alpha));
  }
  const gain = -sumBy(compared, loss) / compared.length;
  if (exceeds(gain, 0, 1) && is / was >= TRADE_OFF_RATIO) {
    const message = `A trade-off: ${name} gained ${points(gain)}, while cost per call rose ${change}.`;
    yield { code: "trade_off", effect: "notice", message };
  }
}
