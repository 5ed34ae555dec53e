import { expect, test } from "vitest";
import { afterPerfect, drop, falseAlarms, nightsToCatch, otherFalseAlarms, slide, steady } from "./drift.ts";

const SEED = "short";

test("steady production raises few alarms, even when nights differ or the history was perfect", () => {
  const calm = falseAlarms(steady(), SEED, 150);
  expect(calm).toBeLessThanOrEqual(2);
  expect(falseAlarms(steady(0.03), SEED, 150)).toBeLessThan(4);
  expect(falseAlarms(afterPerfect(0.99), SEED, 10)).toBeLessThan(4);
  expect(calm + otherFalseAlarms(SEED, 2)).toBeLessThan(6);
});

test("drops are caught within days, and a slide before it reaches ten points", () => {
  expect(nightsToCatch(drop(20), SEED, 400)).toBeLessThanOrEqual(2);
  expect(nightsToCatch(drop(10), SEED, 400)).toBeLessThanOrEqual(4);
  expect(nightsToCatch(slide(0.2), SEED, 200)).toBeLessThan(50);
});
