import { describe, expect, test } from "vitest";
import { planJudgeRound } from "./assess.ts";
import { decideDimensions } from "./decide.ts";
import type { JudgedCase, JudgeEvidence } from "./evidence.ts";

type Score = number | undefined;

function judged(now: Score[], before: Score = 4, category = "policy"): JudgedCase[] {
  const sample = (accuracy: Score, digest: number) => ({
    phase: 0,
    digest,
    scores: accuracy === undefined ? {} : ({ accuracy } as Record<string, number>),
  });
  return now.map((score, index) => ({
    entry: { id: `${category}-${index}`, category, input_hash: "", expect_hash: "" },
    now: [sample(score, 1)],
    before: [sample(before, 2)],
    baselineAnswers: 1,
  }));
}

function evidenceOf(cases: JudgedCase[], more: Partial<JudgeEvidence> = {}): JudgeEvidence {
  return {
    run: "run_1",
    judge: "quality",
    dimensions: [{ name: "accuracy", description: "True?", scale: [1, 5], anchors: {} }],
    rights: new Map([["accuracy", "gating"]]),
    settings: {},
    trials: 1,
    live: false,
    hasBaseline: true,
    rounds: 0,
    cases,
    ...more,
  };
}

/** Plays every round of re-tests, in which each case scores `fresh`, or else as it did. */
function play(evidence: JudgeEvidence, fresh?: Record<string, number>) {
  for (let round = planJudgeRound(evidence); round; round = planJudgeRound(evidence)) {
    const phase = ++evidence.rounds;
    for (const { now } of evidence.cases.filter(({ entry }) => round.cases.includes(entry.id)))
      for (let trial = 0; trial < round.trials; trial++)
        now.push({ phase, digest: 1, scores: fresh ?? now[0]?.scores ?? {} });
  }
  const { given, dimensions } = decideDimensions(evidence);
  const blocks = given
    .filter(({ effect }) => effect !== "notice")
    .map(({ code, effect }) => `${effect} ${code}`);
  return { given, dimensions, blocks, rounds: evidence.rounds };
}

const FALLEN = [3, 3, 3, 3, 4];

describe("a gating dimension", () => {
  test("passes a drop of 0.2 with no re-test, and blocks one of 0.8 whatever other categories gain", () => {
    expect(play(evidenceOf(judged([3, 4, 4, 4, 4])))).toMatchObject({ blocks: [], rounds: 0 });
    const { blocks, dimensions } = play(
      evidenceOf([...judged(FALLEN), ...judged(Array(50).fill(5), 4, "tone")]),
    );
    expect(blocks).toEqual(["fail judge_drop"]);
    expect(dimensions.map(({ verdict }) => verdict)).toEqual(["fail", "pass"]);
  });

  test("clears a drop that fresh trials do not repeat, and keeps the planned mean", () => {
    const { blocks, dimensions } = play(evidenceOf(judged(FALLEN)), { accuracy: 4 });
    expect([blocks, dimensions[0]?.mean, dimensions[0]?.retested_difference]).toEqual([[], 3.2, 0]);
  });

  test("never passes a drop that could not be re-tested", () => {
    expect(play(evidenceOf(judged(FALLEN)), {})).toMatchObject({
      blocks: ["inconclusive judge_drop_unproven"],
      rounds: 1,
    });
    expect(play(evidenceOf(judged(FALLEN), { settings: { retest_budget: 3 } })).blocks).toEqual([
      "inconclusive judge_drop_unproven",
    ]);
  });

  test("takes the baseline's own answer as no change, whatever it scored", () => {
    const cases = judged(FALLEN).map((item) => ({
      ...item,
      now: item.now.map((sample) => ({ ...sample, digest: 2 })),
    }));
    expect(play(evidenceOf(cases))).toMatchObject({ blocks: [], rounds: 0, dimensions: [{ difference: 0 }] });
  });

  test("follows a category's own band and minimum, and a mean on a limit passes", () => {
    const under = (accuracy: object) =>
      play(
        evidenceOf(judged(FALLEN), {
          settings: {
            dimensions: { accuracy: { tolerance: 0.8 } },
            categories: { policy: { dimensions: { accuracy } } },
          },
        }),
      ).blocks;
    expect(under({ min: 3.2 })).toEqual([]);
    expect(under({ min: 3.3 })).toEqual(["fail judge_minimum"]);
    expect(under({ tolerance: 0.7 })).toEqual(["fail judge_drop"]);
    expect(under({ tolerance: 0, advisory: true })).toEqual([]);
  });

  test("shows unscored answers and their bounds, and cannot pass above the error budget", () => {
    const { blocks, dimensions } = play(evidenceOf(judged([5, 5, undefined, Number.NaN])));
    expect(dimensions).toMatchObject([{ answers: 4, scored: 2, mean: 5, bounds: [3, 5] }]);
    expect(blocks).toEqual(["inconclusive judge_errors"]);
    expect(play(evidenceOf(judged([...Array(19).fill(4), undefined]))).blocks).toEqual([]);
  });

  test("cannot pass where errors within the budget could hide a block, or the baseline has no scores", () => {
    const settings = { error_budget: 1 };
    expect(play(evidenceOf(judged([4, 4, undefined]), { settings })).blocks).toEqual([
      "inconclusive judge_errors",
    ]);
    expect(play(evidenceOf(judged([undefined], 1), { settings })).blocks).toEqual([
      "inconclusive judge_errors",
    ]);
    expect(play(evidenceOf(judged([4, 4], Number.NaN))).blocks).toEqual(["inconclusive judge_errors"]);
  });

  test("claims no certainty from scores that all agree", () => {
    expect(play(evidenceOf(judged(Array(25).fill(5)))).dimensions[0]?.interval).toEqual([
      expect.closeTo(4.45, 2),
      5,
    ]);
  });

  test("warns where it is a category's only gate", () => {
    const cases = judged([4, 4]).map((item) => ({
      ...item,
      entry: { ...item.entry, draft: "unchecked" as const },
    }));
    expect(play(evidenceOf(cases)).given).toMatchObject([
      { code: "judge_only", effect: "notice", category: "policy" },
    ]);
  });
});

test("an advisory dimension reports a drop, spends nothing on it, and never blocks", () => {
  const { given, blocks, rounds } = play(evidenceOf(judged(FALLEN), { rights: new Map() }));
  expect([given.map(({ code }) => code), blocks, rounds]).toEqual([["judge_advisory", "judge_drop"], [], 0]);
});

test.each(["accuracy", "since_removed"])("a lapsed dimension, %s, makes a run inconclusive", (name) => {
  const { given } = play(evidenceOf(judged([4]), { rights: new Map([[name, "lapsed"]]) }));
  expect(given[0]).toMatchObject({
    code: "judge_lapsed",
    effect: "inconclusive",
    command: "flipgate judge calibrate quality",
  });
});

test("an edit that would disarm a gating judge needs approval, and a further criterion does not", () => {
  const rights = new Map([
    ["accuracy", "gating"],
    ["criteria", "gating"],
  ] as const);
  const edited = (change: object, settings = {}) => {
    const cases = judged([4]).map((item) => {
      const baseline = { ...item.entry, draft: "unchecked" as const, criteria: ["a", "b"] };
      return { ...item, baseline, entry: { ...baseline, ...change } };
    });
    return play(evidenceOf(cases, { rights, settings })).blocks;
  };
  expect(edited({ criteria: ["a", "b", "c"] })).toEqual([]);
  expect(edited({ criteria: undefined })).toEqual(["inconclusive criteria_edited"]);
  expect(edited({ input_hash: "other" })).toEqual(["inconclusive input_edited"]);
  expect(edited({ criteria: ["a"] }, { case_changes: "notice" })).toEqual([]);
});
