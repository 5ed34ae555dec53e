import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mean } from "../statistics/descriptive.ts";
import { seededRandom } from "../statistics/random.ts";
import { rateRuns } from "./ranking.ts";
import { judgeWarnings, lengthWarnings, measureWinRates } from "./win-rates.ts";

const agreed = (winner, extraLength = 0) => ({ case_id: "", aFirst: winner, bFirst: winner, extraLength });
const logistic = (value) => 1 / (1 + Math.exp(-value));

describe("win rates", () => {
  test("mirror when the runs are swapped", async () => {
    const verdict = fc.constantFrom("a", "b", "tie", null);
    const pair = fc.record({
      aFirst: verdict,
      bFirst: verdict,
      extraLength: fc.integer({ min: -500, max: 500 }),
    });
    const other = (winner) => ({ a: "b", b: "a" })[winner] ?? winner;
    await fc.assert(
      fc.property(fc.array(pair, { maxLength: 40 }), (pairs) => {
        const rates = measureWinRates([agreed("tie"), ...pairs]);
        const mirrored = pairs.map(({ aFirst, bFirst, extraLength }) => ({
          aFirst: other(bFirst),
          bFirst: other(aFirst),
          extraLength: -extraLength,
        }));
        const swapped = measureWinRates([agreed("tie"), ...mirrored]);
        expect(rates.win_rate_b + swapped.win_rate_b).toBeCloseTo(1);
        expect(rates.length_controlled_win_rate_b + swapped.length_controlled_win_rate_b).toBeCloseTo(1);
        expect([swapped.winner, swapped.first_position_rate]).toEqual([
          other(rates.winner),
          rates.first_position_rate,
        ]);
      }),
      { seed: 1 },
    );
  });

  test("are a draw with a warning for a judge that always picks the second answer", () => {
    const rates = measureWinRates(Array(30).fill({ aFirst: "b", bFirst: "a", extraLength: 5 }));
    expect(rates).toMatchObject({ win_rate_b: 0.5, winner: "draw", order_consistency: 0 });
    expect(judgeWarnings(rates)[0].message).toContain("100% of its choices were the answer shown second");
  });

  test("name no winner where nothing was judged", () => {
    expect(measureWinRates([agreed(null)])).toMatchObject({ win_rate_b: null, winner: null, bounds: [0, 1] });
  });

  test.each([0, 1])(
    "at equal lengths recover a merit of %d logits from a judge that likes length",
    (merit) => {
      const random = seededRandom(merit);
      const pairs = Array.from({ length: 2_000 }, () => {
        const extra = 800 * random() - 200;
        return agreed(random() < logistic(merit + 3 * Math.tanh(extra / 305)) ? "b" : "a", extra);
      });
      const rates = measureWinRates(pairs);
      expect(rates.win_rate_b).toBeGreaterThan(logistic(merit) + 0.08);
      expect(rates.length_controlled_win_rate_b).toBeCloseTo(logistic(merit), 1);
      expect(lengthWarnings(rates)).toHaveLength(merit === 0 ? 1 : 0);
    },
  );

  test("at equal lengths claim nothing where the winner is always the longer", () => {
    const {
      length_controlled_interval: [low, high],
    } = measureWinRates(Array(50).fill(agreed("b", 300)));
    expect([low < 0.05, high > 0.95]).toEqual([true, true]);
  });
});

describe("ratings", () => {
  const play = (strengths, cases, decide) =>
    Array.from({ length: cases }, (_, index) =>
      strengths.flatMap((second, b) =>
        strengths
          .slice(0, b)
          .map((first, a) => ({ case_id: String(index), a, b, outcome: decide(logistic(second - first)) })),
      ),
    ).flat();

  test("have intervals that cover the true Elo", () => {
    const random = seededRandom("elo");
    const strengths = [-0.6, 0, 0.6];
    const covered = Array.from({ length: 60 }, () =>
      rateRuns(
        3,
        play(strengths, 60, (chance) => (random() < chance ? "b" : "a")),
      ),
    ).flatMap(({ ratings }) =>
      ratings.map(({ interval: [low, high] }, run) => {
        const elo = 1000 + (400 * strengths[run]) / Math.LN10;
        return Number(low < elo && elo < high);
      }),
    );
    expect(mean(covered)).toBeGreaterThan(0.92);
  });

  test("stay finite and in order when a run never loses", () => {
    const { ratings, smoothed } = rateRuns(
      3,
      play([0, 1, 2], 10, () => "b"),
    );
    expect([smoothed, ratings.map(({ rank }) => rank)]).toEqual([true, [3, 2, 1]]);
    expect(ratings.flatMap(({ interval }) => interval).every(Number.isFinite)).toBe(true);
  });

  test("are level when every pair flips, and absent when every pair is an error", () => {
    expect(
      rateRuns(
        3,
        play([0, 1, 2], 10, () => "inconsistent"),
      ).ratings,
    ).toMatchObject(Array(3).fill({ elo: 1000, rank: 1 }));
    expect(
      rateRuns(
        3,
        play([0, 1, 2], 10, () => "error"),
      ),
    ).toBeUndefined();
  });
});
