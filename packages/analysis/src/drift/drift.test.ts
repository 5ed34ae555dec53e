import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findEpisodes } from "./detector.ts";
import { needsRetest, nextGoldenState } from "./golden.ts";
import { meanReading } from "./readings.ts";
import { WATCHES } from "./signals.ts";
import { findStretches } from "./stretches.ts";
import { findMixShifts, findNewModels, findSilences } from "./traffic.ts";

const day = (index: number) => new Date(Date.UTC(2027, 0, 4 + index)).toISOString().slice(0, 10);
const times = <T>(count: number, value: T): T[] => Array(count).fill(value);
const nights = (values: number[], n = 50) => values.map((value, index) => ({ day: day(index), value, n }));
const passRate = (values: number[], n = 50, restarts = []) =>
  findEpisodes(nights(values, n), WATCHES.pass_rate, restarts);

describe("the detector", () => {
  test("dates a drop from its first night, and sees it end", () => {
    expect(passRate([...times(14, 0.9), ...times(9, 0.78), ...times(6, 0.9)])).toMatchObject([
      {
        start_day: day(14),
        day: day(16),
        last_day: day(22),
        recovered: true,
        observed: expect.closeTo(0.78),
        expected: expect.closeTo(0.9),
      },
    ]);
  });

  test("never gets used to a slide, however slow", () => {
    const episodes = passRate(Array.from({ length: 500 }, (_, night) => 0.95 - night / 3000));
    expect(episodes).toMatchObject([{ recovered: false, expected: expect.closeTo(0.94, 1) }]);
  });

  test("raises the bar after an improvement, and notices when it is lost", () => {
    const episodes = passRate([...times(60, 0.7), ...times(30, 0.96), ...times(3, 0.7)]);
    expect(episodes).toMatchObject([{ start_day: day(90), expected: expect.closeTo(0.96) }]);
  });

  test("allows for nights that differ, and for trifles in heavy traffic", () => {
    expect(passRate([...times(10, [0.95, 0.75]).flat(), 0.75, 0.75], 1000)).toEqual([]);
    expect(passRate([...times(20, 0.85), 0.75, 0.75], 1000)).toHaveLength(1);
    expect(passRate([...times(20, 1), ...times(100, 0.99)], 1000)).toEqual([]);
  });

  test("alarms again after a resolution, unless the level is accepted", () => {
    const values = [...times(14, 0.9), ...times(10, 0.5)];
    expect(passRate(values, 50, [{ after: day(16), newNormal: false }]).map((one) => one.day)).toEqual([
      day(14),
      day(17),
    ]);
    expect(passRate(values, 50, [{ after: day(16), newNormal: true }])).toHaveLength(1);
  });

  test("watches the length of answers both ways", () => {
    const reading = (tokens: number, index: number) => ({
      day: day(index),
      ...meanReading({ sum: 50 * tokens, buckets: [[tokens, 50]] }),
    });
    for (const last of [0, 30, 300])
      expect(findEpisodes([...times(7, 100), last].map(reading), WATCHES.output_tokens)).toHaveLength(1);
  });

  test("is silent on a constant rate whatever the sample sizes, and later nights never move an alarm's day", async () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 5000 }), { maxLength: 80 });
    await fc.assert(
      fc.property(fc.constantFrom(0, 0.5, 1), sizes, (value, all) => {
        expect(
          findEpisodes(
            all.map((n, index) => ({ day: day(index), value, n })),
            WATCHES.pass_rate,
          ),
        ).toEqual([]);
      }),
      { seed: 1 },
    );
    await fc.assert(
      fc.property(fc.array(fc.nat(50), { size: "medium" }), fc.nat(50), (counts, cut) => {
        const days = (some: number[]) => passRate(some.map((count) => count / 50)).map((one) => one.day);
        expect(days(counts.slice(0, cut))).toEqual(days(counts).filter((found) => found < day(cut)));
      }),
      { seed: 1 },
    );
  });
});

describe("traffic", () => {
  const silences = (counts: number[]) =>
    findSilences(
      counts.map((traces, index) => ({ day: day(index), traces })),
      10,
    ).map((one) => one.day);

  test("silence waits for enough missing traces, and learns weekends", () => {
    expect(silences([0, 0, 3, 3, 0, 0, 3])).toEqual([]);
    expect(silences([3, 3, 0, 0, 0, 0, 0])).toEqual([day(5)]);
    const week = [...times(5, 100), 0, 0];
    expect(silences([...week, ...week, ...week, 0])).toEqual([day(5), day(21)]);
  });

  test("more of everything is no shift in the mix, and a new category is", () => {
    const mixes = (...days: object[]) =>
      findMixShifts(
        days.map((one, index) => ({ day: day(index), categories: new Map(Object.entries(one)) })),
      );
    expect(mixes(...times(7, { a: 100, b: 50 }), { a: 1000, b: 500 })).toEqual([]);
    expect(mixes(...times(7, { a: 100, b: 50 }), { a: 100, b: 50, c: 150 })[0]).toMatchObject({
      category: "c",
      observed: 0.5,
    });
  });

  test("a model is new once", () => {
    const days = [["a"], [], ["a", "b"], ["b"], ["a"]].map((models, index) => ({ day: day(index), models }));
    expect(findNewModels(days)).toEqual([{ day: day(2), model: "b", before: ["a"] }]);
  });
});

test("an accepted amount of breakage hides no more than itself", () => {
  const amounts = [0, 2, 2, 2, 3].map((amount, index) => ({ day: day(index), amount }));
  expect(findStretches(amounts, [{ after: day(1), newNormal: true }]).map((one) => one.day)).toEqual([
    day(1),
    day(4),
  ]);
});

describe("a golden case", () => {
  const before = { passed: true, chunks: 1 };
  const fail = (chunks?: number) => ({ status: "fail", chunks }) as const;
  const pass = { status: "pass" } as const;

  test.each([
    ["other chunks, with nothing frozen", fail(2), [], "retrieval_drift"],
    ["the same chunks", fail(1), [fail(1)], "generation_drift"],
    ["unreported chunks, when the frozen ones pass", fail(), [pass], "retrieval_drift"],
    ["other chunks, when the frozen ones fail too", fail(2), [fail()], "generation_drift"],
  ])("that fails on %s", (_, trial, frozen, broken) => {
    expect(nextGoldenState({ before, live: times(7, trial), frozen, frozenChunks: 1 })).toMatchObject({
      broken,
    });
  });

  test("that is flaky is re-tested on its fifth failing night", () => {
    let state = nextGoldenState({ before, live: [fail(), pass], frozen: [] });
    const retested = times(5, 0).map(() => {
      const night = { before: state, live: [fail()], frozen: [] };
      state = nextGoldenState(night);
      return needsRetest(night);
    });
    expect(retested).toEqual([false, false, false, false, true]);
  });

  test("that passes a re-test is flaky and left alone, and an error changes nothing", () => {
    const flaky = nextGoldenState({ before, live: [fail(), pass], frozen: [] });
    expect(needsRetest({ before: flaky, live: [fail()] })).toBe(false);
    expect(nextGoldenState({ before, live: [fail(), { status: "error" }], frozen: [] })).toBe(before);
  });
});
