import { expect, test } from "vitest";
import { chooseCases, smokeSize } from "./choose-cases.ts";

const dataset = (size) =>
  Array.from({ length: size }, (_, index) => ({
    id: `c${index}`,
    category: index === 7 ? "rare" : index % 4 === 0 ? "small" : "large",
    tags: index % 2 === 0 ? ["even"] : undefined,
    critical: index === 11 || undefined,
  }));
const choose = (entries, profile, seed = "seed", always = []) =>
  chooseCases(entries, profile, { seed, always: new Set(always) });
const ids = (entries) => new Set(entries.map(({ id }) => id));

test("smoke takes 50 to 100 cases, or all there are", () => {
  expect([20, 200, 750, 50_000].map(smokeSize)).toEqual([20, 50, 75, 100]);
});

test("a sample is in proportion, and holds critical cases, past regressions and the rarest category", () => {
  const chosen = choose(dataset(1000), { size: 100 }, "seed", ["c500"]);
  expect(chosen).toHaveLength(100);
  expect(chosen.filter(({ category }) => category === "small")).toHaveLength(25);
  expect([...ids(chosen)]).toEqual(expect.arrayContaining(["c7", "c11", "c500"]));
});

test("held cases are kept past the size", () => {
  const always = [...ids(dataset(80))];
  expect([...ids(choose(dataset(1000), { size: 50 }, "seed", always))]).toEqual(always);
});

test("a sample depends on the seed, not on the order, and mostly survives growth", () => {
  const chosen = ids(choose(dataset(1000), { size: 100 }));
  expect(ids(choose(dataset(1000).reverse(), { size: 100 }))).toEqual(chosen);
  expect(ids(choose(dataset(1000), { size: 100 }, "other")).intersection(chosen).size).toBeLessThan(30);
  expect(ids(choose(dataset(1050), { size: 100 })).intersection(chosen).size).toBeGreaterThan(85);
});

test("categories and tags narrow the dataset", () => {
  expect([...ids(choose(dataset(12), { categories: ["large"], tags: ["even"] }))]).toEqual([
    "c2",
    "c6",
    "c10",
  ]);
});
