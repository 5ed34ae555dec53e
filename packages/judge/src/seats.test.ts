import { expect, test } from "vitest";
import { kinship } from "./kinship.ts";
import { RUBRICS } from "./rubrics.ts";
import { assignSeats, combineScores } from "./seats.ts";

const settings = {
  target: "a",
  rubric: "quality" as const,
  panel: ["b"],
  dimension_targets: { conciseness: "cheap" },
};
const seats = assignSeats(settings, RUBRICS.quality).map((seat) => ({ ...seat, model: "m" }));

test("a panel shares every dimension that has no target of its own", () => {
  const shared = ["accuracy", "helpfulness", "criteria"];
  expect(seats.map(({ target, dimensions }) => [target, dimensions])).toEqual([
    ["a", shared],
    ["b", shared],
    ["cheap", ["conciseness"]],
  ]);
});

test("a panel's score is its mean, and is missing if any member's is", () => {
  const given = [{ accuracy: 5, helpfulness: 4 }, { accuracy: 2, helpfulness: Number.NaN }, null];
  expect(combineScores({ seats }, given)).toEqual({ accuracy: 3.5 });
});

test.each([
  ["gpt-4o", "openai/GPT-4o-2024-08-06", "same"],
  ["llama3:8b", "llama3:70b", "family"],
  ["o3-mini", "gpt-5", "family"],
  ["claude-haiku-4", "anthropic/claude-opus-4", "family"],
  ["claude-opus-4", "gpt-5", undefined],
  ["our-judge", "our-assistant", undefined],
])("%s and %s are kin as: %s", (a, b, tie) => {
  expect(kinship(a, b)).toBe(tie);
});
