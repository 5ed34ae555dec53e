import { expect, test } from "vitest";
import { baselineCase, tally } from "./gate/testing.ts";
import { mergeBaselines } from "./merge-baselines.ts";

const side = (run, cases) =>
  Object.entries(cases).map(([id, spec]) => baselineCase(id, [spec].flat()[0], { run, ...[spec].flat()[1] }));
const merge = (trunk, branch, ancestor) =>
  mergeBaselines(side("trunk", trunk), side("branch", branch), side("ancestor", ancestor));
const sources = (...sides) => Object.fromEntries(merge(...sides).map(({ id, run }) => [id, run]));

test("the trunk's later fixes, cases and removals survive", () => {
  const ancestor = { fixed: "fffff", dropped: "ppppp" };
  expect(sources({ fixed: "ppppp", added: "ppppp" }, ancestor, ancestor)).toEqual({
    fixed: "trunk",
    added: "trunk",
  });
});

test("what the branch added, removed, edited or accepted is taken", () => {
  const ancestor = { removed: "ppppp", edited: "ppppp", accepted: "ppppp", same: "ppppp" };
  const branch = {
    added: "ppppp",
    edited: ["ppppp", { input_hash: "new" }],
    accepted: "fffff",
    same: "ppppp",
  };
  expect(sources(ancestor, branch, ancestor)).toEqual({
    added: "branch",
    edited: "branch",
    accepted: "branch",
    same: "trunk",
  });
});

test("a flaky case's noise and the branch's errors are not", () => {
  expect(
    sources(
      { flaky: "ppppp", errored: "ppppp" },
      { flaky: "pffff", errored: "eeeee" },
      { flaky: "pppff", errored: "ppppp" },
    ),
  ).toEqual({ flaky: "trunk", errored: "trunk" });
});

test("a case that the trunk rewrote keeps the trunk's version", () => {
  const rewritten = ["ppppp", { input_hash: "new" }];
  expect(sources({ a: rewritten, b: rewritten }, { a: "fffff" }, { a: "ppppp", b: "ppppp" })).toEqual({
    a: "trunk",
    b: "trunk",
  });
});

test("a move on the branch keeps the trunk's fix", () => {
  expect(merge({ a: "ppppp" }, { a: ["fffff", { category: "other" }] }, { a: "fffff" })).toMatchObject([
    { category: "other", run: "trunk", tally: { passed: 5 } },
  ]);
});

test.each([
  ["worse", "ppppp", "ppppf"],
  [
    "dearer",
    ["p", { tally: tally("p", { cost_usd: [1] }) }],
    ["p", { tally: tally("p", { cost_usd: [2] }) }],
  ],
])("a category accepted as a little %s throughout is taken, but for the trunk's fix", (_, before, now) => {
  const all = (spec) => Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`c${index}`, spec]));
  const merged = sources(
    { ...all(before), fix: "ppppp" },
    { ...all(now), fix: "fffff" },
    { ...all(before), fix: "fffff" },
  );
  expect(merged).toEqual({ ...all("branch"), fix: "trunk" });
});

test("five trials replace one, unless the trunk has since changed the result", () => {
  expect(sources({ a: "p", b: "p" }, { a: "ppfpf", b: "fffff" }, { a: "p", b: "f" })).toEqual({
    a: "branch",
    b: "trunk",
  });
});
