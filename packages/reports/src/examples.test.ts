import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildExample, pickExamples } from "./examples.ts";
import { answer, BROKEN, outcome } from "./sample.test-support.ts";

const item = { id: "a", category: "returns", input: "First?", turns: [{ input: "Second?" }] };
const broken = outcome("a", BROKEN);
const ids = (cases, hasBaseline = false) => pickExamples(cases, hasBaseline).map((one) => one.case_id);

describe("buildExample", () => {
  it("cuts any long answer around the failure, keeping the span on it and characters whole", async () => {
    const filler = fc
      .tuple(fc.constantFrom("x", "😀", "语 "), fc.nat(3000))
      .map(([unit, n]) => unit.repeat(n));
    await fc.assert(
      fc.property(filler, filler, (before, after) => {
        const span = [before.length, before.length + 6];
        const failed = answer(`${before}NEEDLE${after}`, [
          { name: "must_not_include", status: "fail", span },
        ]);
        const example = buildExample(broken, item, failed, answer(after + before));
        expect(example.answer.slice(...example.checks[0].span)).toBe("NEEDLE");
        for (const text of [example.answer, example.baseline_answer]) {
          expect(text.length).toBeLessThan(1000);
          expect(text.isWellFormed()).toBe(true);
        }
      }),
      { seed: 1 },
    );
  });

  it("shows where the answers part ways when something is missing", () => {
    const shared = "word ".repeat(2000);
    const failed = answer(shared, [{ name: "must_include", status: "fail" }]);
    expect(buildExample(broken, item, failed, answer(`${shared}Terms apply.`)).baseline_answer).toContain(
      "Terms apply.",
    );
  });

  it("shows the stage of the turn that failed, and drops spans that point into other texts", () => {
    const output = (text) => ({ text: "main", turns: [{ text: "turn", stages: { "v1.draft": { text } } }] });
    const checks = [
      { name: "turns.0.stages.v1.draft.must_not_include", status: "fail", span: [0, 3] },
      { name: "must_not_include", status: "fail", span: [0, 2] },
    ];
    const now = { ...answer("", checks), output: output("bad draft") };
    const example = buildExample(broken, item, now, { ...answer(""), output: output("good draft") });
    expect(example).toMatchObject({ input: "Second?", answer: "bad draft", baseline_answer: "good draft" });
    expect(example.checks.map((check) => check.span)).toEqual([[0, 3], undefined]);
  });

  it("gives the error of a case that has no output", () => {
    const errored = { status: "error", output: null, refused: false, checks: [], error: "HTTP 500" };
    expect(buildExample(outcome("a"), item, errored, undefined)).toMatchObject({
      answer: null,
      reason: "HTTP 500",
    });
  });
});

describe("pickExamples", () => {
  const errored = outcome("errored", { status: "error", outcome: "errored" });
  const failing = outcome("failing", { status: "fail", outcome: "failing" });

  it("takes the five gravest newly failing cases", () => {
    const suspect = outcome("suspect", { status: "fail", outcome: "suspect" });
    const breaks = ["b1", "b2", "b3", "b4", "b5"].map((id) => outcome(id, BROKEN));
    const critical = outcome("critical", { ...BROKEN, critical: true });
    expect(ids([errored, failing, suspect, ...breaks, critical])).toEqual([
      "critical",
      "b1",
      "b2",
      "b3",
      "b4",
    ]);
  });

  it("falls back to failing cases without a baseline, then to errors", () => {
    expect(ids([errored, failing])).toEqual(["failing"]);
    expect(ids([errored, failing], true)).toEqual(["errored"]);
    expect(ids([outcome("fine")])).toEqual([]);
  });
});
