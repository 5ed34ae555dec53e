import { expect, test } from "vitest";
import { measure } from "./study.ts";

const study = { seed: "short", suites: 500 };

test("harmless changes pass, for few extra calls", () => {
  const { blocked, calls } = measure(study, "harmless");
  expect(blocked).toBeLessThanOrEqual(0.01);
  expect(calls).toBeLessThanOrEqual(1.25);
});

test("the plain rule blocks most harmless changes", () => {
  expect(measure({ ...study, suites: 100, settings: { retest: false } }, "harmless").blocked).toBeGreaterThan(
    0.5,
  );
});

test("one broken case fails the run", () => {
  expect(measure({ ...study, suites: 200 }, "oneBroken").failed).toBeGreaterThanOrEqual(0.95);
});

test("a category that is a fifth worse fails the run", () => {
  expect(measure(study, "categoryWorse").failed).toBeGreaterThanOrEqual(0.9);
});

test("a dataset ten times the size brings no more false blocks", () => {
  expect(measure({ ...study, suites: 100, shape: { size: 300 } }, "harmless").blocked).toBeLessThanOrEqual(
    0.01,
  );
});
