import type { Reason } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import { percentile } from "../../statistics/descriptive.ts";
import { stratifiedLess, type Table } from "../../statistics/exact-tests.ts";
import type { Assessment } from "../assess.ts";
import { halfway, overLimit, type Samples } from "../noise.ts";
import { figures, unknown } from "./figures.ts";

/** A smaller rise is within the jitter of a network or a busy machine. */
const LEAST_RISE_MS = 50;
const ALPHA = 0.005;

interface Timing {
  name: string;
  limit: number;
  was: number;
  is: number;
  /** The calls under and over the median, now and before; and the same for the slowest twentieth. */
  middle: Table;
  tail: Table;
}

function timing(name: string, limit: number, cases: Samples[]): Timing {
  const now = cases.flatMap((item) => item.now);
  const raised = halfway(cases, limit).flatMap((item) => item.before);
  // Cut both runs' calls together: a cut taken from the baseline alone would flatter the baseline.
  const split = (q: number): Table => {
    const cut = percentile([...now, ...raised], q) ?? 0;
    const row = (values: number[]) => {
      const slow = values.filter((value) => value > cut).length;
      return [values.length - slow, slow] as const;
    };
    return [row(now), row(raised)];
  };
  const was =
    percentile(
      cases.flatMap((item) => item.before),
      95,
    ) ?? 0;
  return { name, limit, was, is: percentile(now, 95) ?? 0, middle: split(50), tail: split(95) };
}

function chanceOfSlowdown(timings: Timing[]): number {
  return Math.min(
    stratifiedLess(timings.map(({ middle }) => middle)),
    stratifiedLess(timings.map(({ tail }) => tail)),
  );
}

/** One or two slow calls move a p95, so slow calls must also have become more common than chance allows. */
export function* latency({ categories }: Assessment): Iterable<Reason> {
  const timings: Timing[] = [];
  for (const category of categories) {
    const { name, limits, compared } = category;
    if (limits.max_latency_rise === undefined || compared.length === 0) continue;
    const cases = figures(category, "latency_ms");
    if (cases) timings.push(timing(name, limits.max_latency_rise, cases));
    else yield unknown("latency", name, "Send latency_ms with each output");
  }
  // Small categories that all slowed down are evidence for each other.
  const widespread = chanceOfSlowdown(timings) < ALPHA / 5;
  const alpha = widespread ? 0.1 : ALPHA / timings.length;
  for (const item of timings) {
    const { name, limit, was, is } = item;
    if (is <= was * (1 + limit)) continue;
    const message = `p95 latency in ${name} rose from ${Math.round(was)} ms to ${Math.round(is)} ms; the limit is ${percent(limit)} more.`;
    const real = is - was >= LEAST_RISE_MS && chanceOfSlowdown([item]) < alpha;
    yield { ...overLimit("latency_rise", message, real), category: name };
  }
}
