import {
  ANCHOR_WATCH,
  JUDGE_WATCH,
  MIX_WATCH,
  meanReading,
  p95Reading,
  percentile,
  type Random,
  type Reading,
  scoreReading,
  sum,
  WATCHES,
  type Watch,
} from "@flipgate/analysis";

export const SAMPLE = 50;
const TRACES = 200;

/** One signal, and how its nights come about. Night 0 is the first after the history. */
export interface Source {
  watch: Watch;
  draw(random: Random, night: number): Reading | undefined;
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function rate(random: Random, chance: number, n: number): Reading {
  let count = 0;
  for (let trial = 0; trial < n; trial++) if (random() < chance) count++;
  return { value: count / n, n };
}

/** `variation` is the standard deviation of the true rate from night to night. */
export function passRate(level: (night: number) => number, variation = 0): Source {
  return {
    watch: WATCHES.pass_rate,
    draw: (random, night) => rate(random, level(night) + variation * normal(random), SAMPLE),
  };
}

/** The true rate differs by a tenth of itself from night to night. */
function trafficRate(watch: Watch, level: number, n = TRACES): Source {
  return { watch, draw: (random) => rate(random, level * (1 + 0.1 * normal(random)), n) };
}

/** Whole scores from 1 to 5, whose mean differs by 0.05 from night to night. */
function scores(random: Random, count: number, level: (index: number) => number, noise: number): number[] {
  const night = 0.05 * normal(random);
  return Array.from({ length: count }, (_, index) =>
    Math.max(1, Math.min(5, Math.round(level(index) + night + noise * normal(random)))),
  );
}

/** Lognormal amounts, whose level differs by 5% from night to night. */
function amounts(watch: Watch, median: number, isP95 = false): Source {
  return {
    watch,
    draw(random) {
      const level = median * Math.exp(0.05 * normal(random));
      const values = Array.from({ length: TRACES }, () => level * Math.exp(0.6 * normal(random)));
      const buckets = values.map((value): [number, number] => [value, 1]);
      return isP95
        ? p95Reading({ p95: percentile(values, 95, "nearest_rank"), buckets })
        : meanReading({ sum: sum(values), buckets });
    },
  };
}

const dimension: Source = {
  watch: JUDGE_WATCH,
  draw: (random) =>
    scoreReading(
      scores(random, SAMPLE, () => 4.1, 0.8),
      4,
    ),
};

/** All that is watched in one category, but for its pass rate. */
export const OTHER_SIGNALS: Source[] = [
  dimension,
  dimension,
  dimension,
  trafficRate(WATCHES.refusal_rate, 0.03),
  trafficRate(WATCHES.thumbs_up_rate, 0.1),
  trafficRate(WATCHES.thumbs_down_rate, 0.03),
  trafficRate(WATCHES.regeneration_rate, 0.06),
  trafficRate(WATCHES.abandonment_rate, 0.15),
  trafficRate(WATCHES.conversion_rate, 0.2),
  trafficRate(WATCHES.flag_rate, 0.005),
  trafficRate(MIX_WATCH, 1 / 6, 6 * TRACES),
  amounts(WATCHES.latency, 800, true),
  amounts(WATCHES.output_tokens, 150),
  amounts(WATCHES.cost, 0.002),
];

/** One dimension of the fixed answers that are judged again each night. */
export const ANCHORS: Source = {
  watch: ANCHOR_WATCH,
  draw: (random) =>
    scoreReading(
      scores(random, 20, (index) => 3 + index / 10, 0.4),
      4,
      true,
    ),
};
