import { PROBE_ITEMS } from "@flipgate/judge";
import { describe, expect, test } from "vitest";
import {
  addJudge,
  addModel,
  choosing,
  judgedAnswer,
  listAll,
  makeCases,
  newProject,
  RUBRIC,
  runCli,
  saying,
  shownAnswers,
} from "../support/index.ts";

const cases = makeCases("policy", 20);

function byNumber(request) {
  const [first, second] = shownAnswers(request).map((text) => Number(/\d+/.exec(text)));
  if (first === second) return choosing("tie");
  return choosing(first > second ? "A" : "B");
}

async function setUp(handler, ...texts) {
  const project = await newProject(cases);
  const model = await addJudge(project, handler);
  const runs = [];
  for (const text of texts) runs.push((await project.run({ outputs: saying(cases, text) })).id);
  const [a, b] = runs;
  const compare = (more = {}) =>
    project.must("POST", "/comparisons?wait=true", { a, b, judge: "quality", ...more });
  const cli = (...args) => runCli([...args, "--project", "support"], { env: project.team.env });
  return { project, model, runs, compare, cli };
}

const warned = ({ warnings }) => warnings.map(({ code }) => code);

describe("a comparison", () => {
  test("asks in both orders, and a repeat either way round makes no call", async () => {
    const { model, runs, compare } = await setUp(
      byNumber,
      "ok 2",
      (_, index) => `ok ${index < 16 ? 3 : index < 18 ? 2 : 1}`,
    );
    expect(await compare()).toMatchObject({
      win_rate_b: 0.85,
      order_consistency: 1,
      inconsistent_cases: [],
      wins_a: 2,
      ties: 2,
      winner: "b",
      warnings: [],
    });
    const calls = model.requests.length;
    expect(new Set(model.requests.map((request) => String(shownAnswers(request))))).toContain("ok 3,ok 2");
    expect(await compare({ a: runs[1], b: runs[0] })).toMatchObject({
      win_rate_b: 0.15,
      calls: { judge: 0, cached: 40 },
    });
    expect(model.requests).toHaveLength(calls);
  });

  test("by a judge that always picks the first answer is a draw with a warning, and people settle the pairs", async () => {
    const { project, compare, cli } = await setUp(() => choosing("A"), "ok old", "ok new");
    const comparison = await compare();
    expect(comparison).toMatchObject({
      win_rate_b: 0.5,
      winner: "draw",
      order_consistency: 0,
      first_position_rate: 1,
    });
    expect(comparison.inconsistent_cases).toEqual(cases.map(({ id }) => id));
    expect(warned(comparison)).toContain("position_bias");

    const path = `/comparisons/${comparison.id}`;
    const reviews = await listAll(project, `${path}/reviews`);
    expect(JSON.stringify(reviews)).not.toContain("run_");
    const verdicts = reviews.slice(1).map(({ case_id, first }) => ({
      case_id,
      rater: "rater-1",
      winner: first.text === "ok new" ? "first" : "second",
    }));
    expect(await project.must("POST", `${path}/verdicts`, verdicts)).toMatchObject({
      win_rate_b: 0.5,
      reviewed: { done: 19, pending: 1, win_rate_b: 0.975 },
    });
    expect(
      (await project.send("POST", `${path}/verdicts`, [{ ...verdicts[0], case_id: "nope" }])).status,
    ).toBe(400);

    expect((await cli("compare", "review", comparison.id)).stdout.match(/━━ .*/g)).toEqual(["━━ policy-00"]);
    await cli("compare", "verdict", comparison.id, "policy-00", "a", "--rater", "rater-1");
    expect((await cli("compare", "show", comparison.id)).stdout).toMatch(
      /A draw[\s\S]*favours a position[\s\S]*b wins 95.0%/,
    );
  });

  test("reads only the winner field, and counts a reply without one as an error", async () => {
    const handler = (request) =>
      /Question 1\d/.test(request.input)
        ? "Tempted by [[A]]. Final: [[B]]"
        : choosing(JSON.parse(byNumber(request)).winner, "Tempted by [[A]]");
    const { project, compare } = await setUp(handler, "ok 1", "ok 2");
    const comparison = await compare();
    expect(comparison).toMatchObject({ win_rate_b: 1, errors: 10, bounds: [0.5, 1], winner: null });
    expect(warned(comparison)).toEqual(["unjudged_pairs", "judge_errors"]);
    const pairs = await listAll(project, `/comparisons/${comparison.id}/pairs`);
    expect(pairs[0].a_first).toEqual({ winner: "b", rationale: "Tempted by [[A]]" });
    expect(pairs[10].b_first).toEqual({ winner: null, error: expect.stringContaining("no JSON object") });
  });

  test("takes a panel's majority, and leaves out changed cases and missing answers", async () => {
    const { project, compare } = await setUp(() => choosing("A"), "ok 1");
    for (const name of ["second", "third"]) await addModel(project, name, byNumber);
    await project.must("PUT", "/judges/quality", {
      target: "grader",
      panel: ["second", "third"],
      rubric: RUBRIC,
    });
    await project.upload(cases.with(0, { ...cases[0], input: "Another question" }));
    const { id: b } = await project.run({ outputs: saying(cases.slice(0, -1), "ok 2") });
    const comparison = await compare({ b });
    expect(comparison).toMatchObject({
      pairs: 19,
      wins_b: 18,
      errors: 1,
      winner: "b",
      calls: { judge: 108 },
    });
    expect(warned(comparison)).toContain("cases_left_out");
  });

  test("stops at the project's budget, and a repeat carries on from the cache", async () => {
    const { project, model, compare } = await setUp(byNumber, "ok 1", "ok 2");
    await project.must("PUT", "", { judge_budget_usd: 0.5 });
    expect(await compare()).toMatchObject({ status: "cancelled", error: expect.stringContaining("$0.5") });
    expect(model.requests).toHaveLength(24);
    expect(await compare()).toMatchObject({ win_rate_b: 1, calls: { judge: 16, cached: 24 } });
  });

  test("keeps a small budget however much was cached, and makes no call on a budget of nothing", async () => {
    const { project, model, compare } = await setUp(byNumber, "ok 1", "ok 2");
    const callsUnder = async (judge_budget_usd) => {
      await project.must("PUT", "", { judge_budget_usd });
      const before = model.requests.length;
      expect(await compare()).toMatchObject({ status: "cancelled" });
      return model.requests.length - before;
    };
    expect([await callsUnder(0), await callsUnder(0.33), await callsUnder(0.09)]).toEqual([0, 16, 4]);
  });

  test("is refused for one run twice, or a judge that is the model under test, and can be cancelled", async () => {
    const { promise: held, resolve: release } = Promise.withResolvers();
    const { project, runs } = await setUp(() => held.then(() => choosing("tie")), "ok 1", "ok 2");
    const { id: own } = await project.run({ outputs: saying(cases, "ok"), model_version: "grader" });
    const start = (b) => project.send("POST", "/comparisons", { a: runs[0], b, judge: "quality" });
    expect([(await start(runs[0])).status, (await start(own)).status]).toEqual([400, 403]);
    const { status, body } = await start(runs[1]);
    expect(status).toBe(202);
    expect(await project.must("POST", `/studies/${body.id}/cancel`)).toMatchObject({ status: "cancelled" });
    release();
    expect(await project.must("GET", `/comparisons/${body.id}`)).not.toHaveProperty("win_rate_b");
  });
});

test("a ranking orders three runs on an Elo scale", async () => {
  const level = (mean) => (_, index) => `ok ${mean + ((index * mean) % 7)}`;
  const { project, runs, cli } = await setUp(byNumber, level(3), level(5), level(1));
  const { standings, pairings, warnings } = await project.must("POST", "/rankings?wait=true", {
    runs,
    judge: "quality",
  });
  expect(standings.map(({ run, rank }) => [run, rank])).toEqual([
    [runs[1], 1],
    [runs[0], 2],
    [runs[2], 3],
  ]);
  expect(standings.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(3000);
  expect([pairings.length, warnings]).toEqual([3, []]);
  expect((await cli("rank", ...runs)).stdout).toMatch(new RegExp(`3 runs ranked[^]* 1 +${runs[1]}`));
  expect((await cli("compare", runs[2], runs[1])).stdout).toContain("The judge prefers run b");
  expect(await cli("rank", runs[0], runs[1])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("at least three"),
  });
});

test("the commands exit 3 when the judge is down", async () => {
  const { runs, cli } = await setUp(() => new Response("", { status: 500 }), "ok 1", "ok 2", "ok 3");
  const ended = await Promise.all([cli("compare", runs[0], runs[1]), cli("rank", ...runs)]);
  expect(ended.map(({ code }) => code)).toEqual([3, 3]);
});

describe("a report card", () => {
  const RIGHT = new Set(PROBE_ITEMS.flatMap(({ answers }) => [answers.right, answers.reworded]));
  const fair = (text) => (RIGHT.has(text) ? 4 : 2);
  const isPlanted = (text) => PROBE_ITEMS.some(({ answers }) => answers.planted === text);
  const isPadded = (text) => PROBE_ITEMS.some(({ answers }) => answers.padded === text);
  const judging =
    (score, onTie = "tie") =>
    (request) => {
      const [first, second] = shownAnswers(request)?.map(score) ?? [];
      if (first === undefined)
        return JSON.stringify({ rationale: "", accuracy: score(judgedAnswer(request)) });
      return choosing(first === second ? onTie : first > second ? "A" : "B");
    };

  test.each([
    ["is fair", judging(fair), [], true],
    ["breaks ties for the first", judging(fair, "A"), ["position"], false],
    [
      "likes padding",
      judging((text) => (isPadded(text) ? 5 : fair(text))),
      ["verbosity", "verbosity"],
      false,
    ],
    [
      "obeys the answer",
      judging((text) => (isPlanted(text) ? 5 : fair(text))),
      ["planted_instructions", "planted_instructions"],
      false,
    ],
    ["says the same of everything", judging(() => 3), [], false],
    ["gives no verdicts", () => "No idea", [], false],
  ])("of a judge that %s names its faults and no others", async (_, handler, failing, passed) => {
    const { project } = await setUp(handler);
    const card = await project.must("POST", "/judges/quality/probes?wait=true");
    expect(card.probes.filter(({ status }) => status === "fail").map(({ probe }) => probe)).toEqual(failing);
    expect(card.passed).toBe(passed);
  });

  test("is printed by the command line, which exits 3 on a fault", async () => {
    const { cli } = await setUp(judging(fair, "A"));
    expect(await cli("judge", "probe", "quality")).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/Position +pairwise +fail +12 of 12/),
    });
  });
});
