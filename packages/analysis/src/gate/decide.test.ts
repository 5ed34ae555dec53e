import { describe, expect, test } from "vitest";
import { normalQuantile, seededRandom } from "../index.ts";
import { baselineCase, gate, tally, times } from "./testing.ts";
import { commands } from "./wording.ts";

const kept = { before: "p", now: "p" };
const lost = { before: "p", now: "f" };
const won = { before: "f", now: "p" };
const errored = { before: "p", now: "e" };
const sound = { before: "ppppp", now: "p" };
const uploaded = (scripts, settings = {}, options = {}) =>
  gate(scripts, { live: false, settings, ...options });

describe("the plain rule", () => {
  test("lets a drop of exactly the tolerance through, wherever it starts", () => {
    for (let failing = 0; failing < 49; failing++) {
      const rest = [...times(failing, { before: "f", now: "f" }), ...times(48 - failing, kept)];
      expect(uploaded([lost, kept, ...rest]).verdict).toBe("pass");
      expect(uploaded([lost, lost, ...rest]).codes).toEqual(["category_drop"]);
    }
  });

  test("nets fixes within a category, and never across categories", () => {
    expect(uploaded([lost, won]).verdict).toBe("pass");
    const run = uploaded([lost, ...times(9, { ...won, entry: { category: "constructor" } })], {
      categories: {},
    });
    expect(run.categories.map(({ name, verdict }) => [name, verdict])).toEqual([
      ["constructor", "pass"],
      ["policy", "fail"],
    ]);
  });

  test("is not diluted by new cases", () => {
    expect(uploaded([lost, kept, ...times(200, { now: "p" })]).verdict).toBe("fail");
  });

  test("applies to a live target with re-tests off", () => {
    expect(gate([{ before: "ppppp", now: "fp" }], { settings: { retest: false } })).toMatchObject({
      verdict: "fail",
      retests: 0,
    });
  });

  test("blocks a critical break within the tolerance", () => {
    expect(uploaded([{ ...lost, entry: { critical: true } }, won]).codes).toEqual(["critical_broken"]);
  });
});

describe("missing evidence", () => {
  test("no baseline asks for an approval", () => {
    const run = gate([{ now: "p" }, { now: "f" }], { hasBaseline: false });
    expect(run.reasons).toMatchObject([
      { code: "no_baseline", command: 'flipgate baseline approve run_1 --reason "why"' },
    ]);
  });

  test("errors are inconclusive only when failures in their place would block", () => {
    expect(uploaded([errored, ...times(49, kept)]).verdict).toBe("pass");
    expect(uploaded([errored, lost, ...times(48, kept)]).reasons).toMatchObject([
      { code: "errors", command: "flipgate rerun run_1" },
    ]);
    expect(uploaded([{ before: "f", now: "e" }, kept]).verdict).toBe("pass");
  });

  test("one error could hide a break of a live target, unless the team budgets for errors", () => {
    const scripts = [{ ...sound, now: "e" }, ...times(99, sound)];
    expect(gate(scripts).codes).toEqual(["errors"]);
    expect(gate(scripts, { settings: { error_budget: 0.01 } }).verdict).toBe("pass");
  });

  test("errors past the budget are inconclusive, and stay out of the rate", () => {
    const run = uploaded([kept, kept, ...times(2, { before: "f", now: "e" })]);
    expect(run).toMatchObject({
      codes: ["error_budget"],
      categories: [{ pass_rate: 1, errors: 2, failed: 0 }],
    });
  });

  test("a run with nothing scored never passes", () => {
    expect(uploaded([{ before: "f", now: "e" }], { error_budget: 1 }).codes).toEqual(["nothing_scored"]);
    expect(uploaded([]).verdict).toBe("inconclusive");
  });

  test("a baseline's errors excuse no failure", () => {
    expect(uploaded([{ before: "e", now: "f" }, kept]).codes).toEqual(["new_failure"]);
    expect(uploaded([{ before: "e", now: "p" }]).codes).toEqual(["nothing_compared"]);
  });

  test("a skipped case never passes", () => {
    expect(uploaded([kept, { before: "p", now: "" }]).codes).toEqual(["stopped_early"]);
  });

  test("the caller's reasons weigh in, and a failure outranks them", () => {
    const given = [{ code: "source_not_allowed", effect: "inconclusive", message: "" }];
    expect(uploaded([kept], {}, { given }).verdict).toBe("inconclusive");
    expect(uploaded([lost], {}, { given })).toMatchObject({
      verdict: "fail",
      codes: ["category_drop", "source_not_allowed"],
    });
  });
});

describe("changes to the cases", () => {
  test.each([
    [{}, "inconclusive"],
    [{ known_failure: true }, "pass"],
    [{ critical: true }, "fail"],
    [{ critical: true, known_failure: true }, "fail"],
  ])("a new failing case with %j gives %s, even under notices", (entry, verdict) => {
    expect(uploaded([kept, { now: "f", entry }], { case_changes: "notice" })).toMatchObject({
      verdict,
      changes: { added: ["c1"] },
    });
  });

  test("marking a break as a known failure does not excuse it", () => {
    expect(
      uploaded([{ ...lost, entry: { known_failure: true }, was: { known_failure: undefined } }]).verdict,
    ).toBe("fail");
  });

  const reworded = { ...kept, was: { expect_hash: "old" }, baselineRescored: tally("p") };
  const elsewhere = { entry: { category: "other" } };
  test.each([
    ["case_removed", [], { removed: [baselineCase("gone", "p")] }],
    ["input_edited", [{ ...kept, was: { input_hash: "old" } }], {}],
    ["expectations_weakened", [{ ...reworded, underOldExpectations: tally("f") }], {}],
    ["critical_dropped", [{ ...kept, was: { critical: true } }], {}],
    [
      "case_moved",
      [
        { ...lost, ...elsewhere, was: { category: "policy" } },
        { ...won, ...elsewhere },
      ],
      {},
    ],
    ["case_moved", [lost, { ...won, was: { category: "other" } }], {}],
  ])("%s needs approval, or gives a notice", (code, scripts, options) => {
    expect(uploaded([kept, ...scripts], {}, options)).toMatchObject({
      verdict: "inconclusive",
      codes: [code],
    });
    const run = uploaded([kept, ...scripts], { case_changes: "notice" }, options);
    expect(run.verdict).toBe("pass");
    expect(run.notices.map((notice) => notice.code)).toContain(code);
  });

  test("edits that hide nothing pass, and are listed", () => {
    const run = uploaded(
      [
        { ...reworded, underOldExpectations: tally("p") },
        { ...reworded, now: "f", baselineRescored: tally("f"), underOldExpectations: tally("p") },
        { ...won, was: { input_hash: "old" } },
        { ...kept, was: { category: "other" } },
      ],
      {},
      { removed: [baselineCase("gone", "f")] },
    );
    expect(run).toMatchObject({
      verdict: "pass",
      changes: { edited: ["c0", "c1", "c2", "c3"], removed: ["gone"] },
    });
  });

  test("a re-scored baseline shows a break under the new expectations", () => {
    expect(uploaded([{ ...reworded, now: "f", underOldExpectations: tally("p") }]).codes).toEqual([
      "category_drop",
    ]);
  });
});

describe("limits", () => {
  test("a minimum pass rate holds with or without a drop", () => {
    const scripts = [...times(7, kept), ...times(3, { before: "f", now: "f" })];
    expect(uploaded(scripts, { min_pass_rate: 0.7 }).verdict).toBe("pass");
    expect(
      uploaded(scripts, { min_pass_rate: 0.7, categories: { policy: { min_pass_rate: 0.71 } } }).codes,
    ).toEqual(["min_pass_rate"]);
  });

  test("refusals block by default when they repeat", () => {
    expect(gate([...times(3, { ...sound, now: "r" }), ...times(27, sound)]).codes).toEqual(["refusal_rise"]);
    expect(gate([...times(3, { ...sound, now: "rp" }), ...times(27, sound)]).verdict).toBe("pass");
    expect(uploaded([...times(6, { ...kept, now: "r" }), ...times(24, kept)]).codes).toEqual([
      "refusal_rise",
    ]);
  });

  test("refusals that the cases ask for are fixes", () => {
    expect(gate(times(20, { before: "fffff", now: "r" })).verdict).toBe("pass");
  });

  const measured = (key, before, now) => ({
    before: "p".repeat(before.length),
    now: "p",
    was: { tally: tally("p".repeat(before.length), { [key]: before }) },
    figures: { [key]: [now] },
  });
  const latency = (now) => measured("latency_ms", [180, 190, 200, 210, 220], now);

  test("latency blocks when it rises, and not for two slow calls", () => {
    const settings = { max_latency_rise: 0.5 };
    expect(uploaded(times(20, latency(500)), settings).codes).toEqual(["latency_rise"]);
    expect(uploaded([...times(2, latency(5000)), ...times(18, latency(200))], settings)).toMatchObject({
      verdict: "pass",
      notices: [{ code: "latency_rise" }],
    });
    expect(uploaded(times(20, measured("latency_ms", [2], 9)), settings).verdict).toBe("pass");
    expect(uploaded(times(20, latency(500))).verdict).toBe("pass");
  });

  test("latency blocks when only its tail rises", () => {
    expect(
      uploaded([...times(6, latency(5000)), ...times(24, latency(200))], { max_latency_rise: 0.5 }).verdict,
    ).toBe("fail");
  });

  test("small categories that all slow down block together", () => {
    const scripts = [..."abcdef"].flatMap((category) =>
      times(3, { ...measured("latency_ms", [200], 900), entry: { category } }),
    );
    expect(uploaded(scripts, { max_latency_rise: 0.5 }).codes).toEqual(Array(6).fill("latency_rise"));
  });

  test.each([1, 5])("noisy latency and cost seldom block against %i baseline trials", (trials) => {
    const random = seededRandom(trials);
    const draw = () => 200 * Math.exp(0.6 * normalQuantile(random()));
    const figures = (count) => ({
      latency_ms: Array.from({ length: count }, draw),
      cost_usd: Array.from({ length: count }, draw),
    });
    const before = "p".repeat(trials);
    const verdicts = Array.from({ length: 200 }, () => {
      const scripts = Array.from({ length: 180 }, (_, index) => ({
        before,
        now: "p",
        entry: { category: `k${index % 6}` },
        was: { tally: tally(before, figures(trials)) },
        figures: figures(1),
      }));
      return uploaded(scripts, { max_latency_rise: 0.2, max_cost_rise: 0.2 });
    });
    expect(verdicts.filter(({ verdict }) => verdict !== "pass").length).toBeLessThanOrEqual(2);
  });

  test("cost blocks when it rises beyond its own noise", () => {
    const settings = { max_cost_rise: 0.2 };
    expect(uploaded(times(5, measured("cost_usd", [0.01], 0.02)), settings).codes).toEqual(["cost_rise"]);
    expect(uploaded(times(5, measured("cost_usd", [0.01], 0.012)), settings).verdict).toBe("pass");
    expect(uploaded(times(2, measured("cost_usd", [1, 9, 2, 8, 5], 7)), settings).verdict).toBe("pass");
  });

  test("a limit on an unknown figure is not a pass, and the figure is not 0", () => {
    expect(uploaded([kept], { max_cost_rise: 1, max_latency_rise: 1 })).toMatchObject({
      codes: ["latency_unknown", "cost_unknown"],
      categories: [{ cost_per_call_usd: null, latency_p95_ms: null }],
    });
  });

  test("a better score at double the cost is a trade-off", () => {
    const run = uploaded([
      { ...won, was: { tally: tally("f", { cost_usd: [0.01] }) }, figures: { cost_usd: [0.02] } },
    ]);
    expect(run).toMatchObject({ verdict: "pass", notices: [{ code: "trade_off" }] });
  });

  test("a metric's mean has a tolerance and a minimum", () => {
    const scripts = times(4, {
      ...kept,
      was: { tally: tally("p", { metrics: { bleu: [0.6] } }) },
      figures: { metrics: { bleu: [0.5] } },
    });
    expect(uploaded(scripts, { metrics: { bleu: { tolerance: 0.1 } } })).toMatchObject({
      verdict: "pass",
      categories: [{ metrics: { bleu: { mean: 0.5, scored: 4 } } }],
    });
    expect(uploaded(scripts, { metrics: { bleu: { tolerance: 0.05, min: 0.55 } } }).codes).toEqual([
      "metric_minimum",
      "metric_drop",
    ]);
    expect(uploaded(scripts, { categories: { policy: { metrics: { chrf: { min: 0.1 } } } } }).codes).toEqual([
      "metric_unknown",
    ]);
  });
});

test("several trials give pass@k, pass^k and results by difficulty", () => {
  const scripts = [["pp", "easy"], ["pf", "hard"], ["ff", "hard"], ["pp"]].map(([now, difficulty]) => ({
    before: "p",
    now,
    entry: { difficulty },
  }));
  expect(uploaded(scripts, {}, { trials: 2 })).toMatchObject({
    categories: [
      { pass_rate: 0.625, pass_at_k: 0.75, pass_all_k: 0.5, baseline_rate: 1, difference: -0.375 },
    ],
    difficulties: [
      { name: "easy", pass_rate: 1 },
      { name: "hard", pass_rate: 0.25 },
    ],
  });
});

test("a category says what drop it could detect, and what size a chosen drop needs", () => {
  expect(uploaded(times(30, kept), { drop_to_detect: 0.05 }).categories).toMatchObject([
    { detectable_drop: expect.closeTo(0.3, 2), cases_needed: { drop: 0.05, cases: 314 } },
  ]);
});

test("a case's id stays one word in a command", () => {
  expect(commands.quarantine("it's $HOME")).toBe(
    `flipgate quarantine add 'it'\\''s $HOME' --reason "why" --days 14`,
  );
  expect(commands.quarantine("-x")).toMatch(/ -- -x$/);
});
