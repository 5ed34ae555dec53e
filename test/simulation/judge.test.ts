import { expect, test } from "vitest";
import { simulateJudging, TYPICAL } from "./judge-suite.ts";

const blocked = (drop: number, runs: number, retest = true) =>
  simulateJudging(TYPICAL, { drop, runs, retest, seed: "test" }).blocked;

test("judge noise blocks under 2% of harmless changes, where a plain band blocks most", () => {
  expect(blocked(0, 150)).toBeLessThan(0.02);
  expect(blocked(0, 30, false)).toBeGreaterThan(0.5);
});

test("a drop of 0.2 passes, and one of 0.8 blocks", () => {
  expect(blocked(0.2, 60)).toBeLessThan(0.02);
  expect(blocked(0.8, 60)).toBeGreaterThan(0.95);
});
