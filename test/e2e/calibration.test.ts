import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  addJudge,
  byLastDigit,
  codes,
  listAll,
  makeCases,
  newProject,
  PROJECT,
  RUBRIC,
  runCli,
  saying,
  tempFolder,
} from "../support/index.ts";

const cases = [...makeCases("policy", 90), ...makeCases("orders", 30)];
const truth = new Map(cases.map(({ id }, index) => [id, 1 + (index % 5)]));
const outputs = saying(cases, (id) => `ok ${truth.get(id)}`);

function labelsFor(run, some = cases, more = {}) {
  return some.map(({ id }) => ({
    run,
    case_id: id,
    rater: "rater-1",
    scores: { accuracy: truth.get(id) },
    ...more,
  }));
}

async function setUp(handler?, request = {}) {
  const project = await newProject(cases);
  const model = await addJudge(project, handler);
  const { id: run } = await project.run({ outputs, ...request });
  const calibrate = (body = { run }) => project.must("POST", "/judges/quality/calibrations?wait=true", body);
  const standing = async () => (await project.must("GET", "/judges/quality/rights")).dimensions[0].standing;
  return { project, model, run, calibrate, standing };
}

describe("the right to gate", () => {
  test("is earned by calibration, lapses with a new version, and comes back on the labels already held", async () => {
    const { project, model, run, calibrate, standing } = await setUp(undefined, { judge: "quality" });
    await project.approve(run);
    const worse = { outputs: saying(cases, "ok 1"), judge: "quality" };
    expect((await project.run(worse)).verdict).toBe("pass");

    expect(await project.must("POST", "/labels", labelsFor(run))).toEqual({
      answers: 120,
      scores: 120,
      notes: [],
    });
    const first = await calibrate();
    expect(first.calls).toEqual({ target: 0, judge: 0, cached: 120 });
    expect(first.dimensions).toMatchObject([
      { name: "accuracy", n: 120, calibrated: true, standing: "gating" },
    ]);
    expect(first.dimensions[0].spearman).toBeCloseTo(1);
    expect((await project.run(worse)).verdict).toBe("fail");

    await project.must("PUT", "/judges/quality", {
      target: "grader",
      rubric: { ...RUBRIC, instructions: "Be strict." },
    });
    expect(await standing()).toBe("lapsed");
    expect((await project.run({ outputs, judge: "quality" })).verdict).toBe("inconclusive");

    const before = model.requests.length;
    const started = await project.send("POST", "/judges/quality/calibrations", { fresh: true });
    expect([started.status, started.body.status]).toEqual([202, "running"]);
    const second = await project.must("GET", `/judges/quality/calibrations/${started.body.id}?wait_ms=50000`);
    expect(second).toMatchObject({ judge_version: 2, calls: { target: 0, judge: 120 } });
    expect(second.cost_usd).toBeCloseTo(2.4);
    expect(model.requests.length - before).toBe(120);
    expect(await standing()).toBe("gating");
  });

  test("lapses after a failed recalibration, until someone retires the dimension with a reason", async () => {
    let handler = byLastDigit;
    const { project, run, calibrate, standing } = await setUp((request) => handler(request));
    await project.must("POST", "/labels", labelsFor(run));
    await calibrate();
    handler = () => JSON.stringify({ rationale: "All is well", accuracy: 5 });
    const [failed] = (await calibrate({ fresh: true })).dimensions;
    expect(failed).toMatchObject({ calibrated: false, standing: "lapsed", spearman: null, offset: 2 });
    expect(failed.wrong_passes).toMatchObject({ count: 72, of: 72 });
    expect(failed.worst[0]).toMatchObject({ human: 1, judge: 5, rationale: "All is well" });

    const retire = (body) =>
      project.send("POST", "/judges/quality/retirements", { dimension: "accuracy", ...body });
    expect((await retire({ reason: " " })).status).toBe(400);
    const { body } = await retire({ reason: "Checks cover it" });
    expect(body.history.map(({ event }) => event)).toEqual(["retired", "refused", "granted"]);
    expect(await standing()).toBe("advisory");
    expect(codes(await project.run({ outputs, judge: "quality" }))).toEqual(["no_baseline"]);
  });

  test("lapses when the judge drifts, and cached scores cannot win it back", async () => {
    let handler = byLastDigit;
    const { project, run, calibrate, standing } = await setUp((request) => handler(request));
    await project.must("POST", "/labels", labelsFor(run));
    await calibrate();
    handler = () => JSON.stringify({ rationale: "", accuracy: 3 });
    await project.must("POST", "/judges/quality/drifts", { reason: "The provider changed the model" });
    expect(await standing()).toBe("lapsed");
    expect(await calibrate()).toMatchObject({
      calls: { judge: 120, cached: 0 },
      dimensions: [{ standing: "lapsed" }],
    });
    handler = byLastDigit;
    expect((await calibrate()).dimensions[0].standing).toBe("gating");
  });

  test("is not first earned on scores from before a drift", async () => {
    let handler = byLastDigit;
    const { project, run, calibrate } = await setUp((request) => handler(request), { judge: "quality" });
    await project.must("POST", "/labels", labelsFor(run));
    handler = () => JSON.stringify({ rationale: "", accuracy: 3 });
    await project.must("POST", "/judges/quality/drifts", { reason: "The provider changed the model" });
    expect((await calibrate()).dimensions[0].standing).toBe("advisory");
  });

  test("is not earned by tuning labels, a model's labels, or the same answers in a second run", async () => {
    const { project, run, calibrate } = await setUp();
    const { id: again } = await project.run({ outputs });
    await project.must("POST", "/labels", [
      ...labelsFor(run, cases.slice(0, 80)),
      ...labelsFor(again, cases.slice(0, 80)),
      ...labelsFor(run, cases.slice(80, 90), { model_labelled: "some-model" }),
      ...labelsFor(run, cases.slice(90, 100), { rater: "grader" }),
      ...labelsFor(run, cases.slice(100), { tuning: true }),
      ...labelsFor(again, cases.slice(100), { rater: "rater-2" }),
    ]);
    await project.must("POST", "/labels", labelsFor(run, cases.slice(100), { tuning: false }));
    const [dimension] = (await calibrate({})).dimensions;
    expect(dimension).toMatchObject({
      n: 80,
      calibrated: false,
      set_aside: { tuning: 40, model_labelled: 20 },
    });

    await project.must("PUT", "", { calibration: { min_items: 80 } });
    expect((await calibrate({})).dimensions[0].calibrated).toBe(true);
    await project.must("POST", "/labels/tuning", { run, case_ids: [cases[0].id] });
    expect((await calibrate({})).dimensions[0]).toMatchObject({
      n: 79,
      calibrated: false,
      standing: "gating",
    });
  });

  test("is not earned by a judge that fails on many of the labelled answers", async () => {
    const { project, run, calibrate } = await setUp((request) => byLastDigit(request).replace(":1}", ":0}"));
    await project.must("PUT", "", { calibration: { min_items: 50 } });
    await project.must("POST", "/labels", labelsFor(run));
    const { dimensions, warnings } = await calibrate();
    expect(dimensions[0]).toMatchObject({ n: 96, unscored: 24, calibrated: false, standing: "advisory" });
    expect(warnings[0].message).toMatch(/24 of the judge's calls failed.*not a number from 1 to 5/);
  });
});

describe("labels", () => {
  test("a request with one bad label names it, and stores nothing", async () => {
    const { project, run } = await setUp();
    const [good] = labelsFor(run);
    for (const [bad, status, message] of [
      [
        { scores: { accuracy: 6 }, rater: "rater-2" },
        400,
        "body[1]: accuracy is 6, and its scale is 1 to 5.",
      ],
      [{ scores: { acuracy: 3 } }, 400, 'no judge has the dimension "acuracy"'],
      [{ scores: { accuracy: 2 } }, 400, "has another label"],
      [{ case_id: "nope" }, 400, 'has no case "nope"'],
      [{ trial: 3 }, 400, "in trial 3"],
      [{ rater: " " }, 400, "rater"],
      [{ run: "run_none" }, 404, "no run"],
    ]) {
      const answer = await project.send("POST", "/labels", [good, { ...good, ...bad }]);
      expect([answer.status, answer.body.error.message]).toEqual([status, expect.stringContaining(message)]);
    }
    expect(await listAll(project, "/labels")).toEqual([]);
  });

  test("find their case, trial and rater however an accent is composed", async () => {
    const project = await newProject([{ ...cases[0], id: "größe" }]);
    const trials = ["ok", "no"].map((text, trial) => ({ case_id: "größe", trial, text }));
    const { id: run } = await project.run({ outputs: trials, trials: 2 });
    const label = { run, case_id: "größe", rater: "zoë", scores: { accuracy: 1 } };
    await project.must("POST", "/labels", [label, { ...label, trial: 0 }]);
    await project.must(
      "POST",
      "/labels",
      JSON.parse(JSON.stringify([{ ...label, scores: { accuracy: 2 } }]).normalize("NFD")),
    );
    expect((await listAll(project, "/labels")).map(({ trial, score }) => [trial, score])).toEqual([
      [0, 1],
      [1, 2],
    ]);
  });

  test("another team sees none of our labels, queues or calibrations", async () => {
    const { project, run, calibrate } = await setUp();
    await project.must("POST", "/labels", labelsFor(run, cases.slice(0, 3)));
    const queue = await project.must("POST", "/review-queues", { run, judge: "quality" });
    const { id } = await calibrate();
    const other = await newProject();
    await addJudge(other);
    expect(await listAll(other, "/labels")).toEqual([]);
    for (const path of [`/review-queues/${queue.id}/items`, `/judges/quality/calibrations/${id}`])
      expect((await other.send("GET", path)).status).toBe(404);
    expect((await other.send("POST", "/labels", labelsFor(run))).status).toBe(404);
  });

  test("a queue is stratified and blind, and only its unbroken start corrects the judged figures", async () => {
    const generous = (request) =>
      byLastDigit(request).replace(/\d/, (score) => Math.min(5, Number(score) + 1));
    const { project, run, calibrate } = await setUp(generous, { judge: "quality" });
    await project.must("POST", "/labels", labelsFor(run, cases.slice(0, 5), { rater: "rater-0" }));
    expect((await calibrate()).dimensions[0]).toMatchObject({
      corrected: null,
      not_corrected: expect.stringContaining("random sample"),
    });
    await project.must("DELETE", `/labels?run=${run}&rater=rater-0`);

    const draw = () => project.must("POST", "/review-queues", { run, judge: "quality", size: 100 });
    const queue = await draw();
    expect(queue).toMatchObject({ size: 100, population: 120, labelled: 0, dimensions: RUBRIC.dimensions });
    expect((await draw()).id).toBe(queue.id);
    const items = await listAll(project, `/review-queues/${queue.id}/items`);
    expect(items.filter(({ category }) => category === "orders")).toHaveLength(25);
    expect(Object.keys(items[0]).sort()).toEqual([
      "answer",
      "case_id",
      "category",
      "input",
      "position",
      "scores",
      "trial",
    ]);

    const inOrder = items.map(({ case_id }) => ({ id: case_id }));
    await project.must("POST", "/labels", labelsFor(run, inOrder.slice(0, 60).toSpliced(10, 1)));
    expect((await calibrate()).dimensions[0].not_corrected).toContain("The first 10 items");
    const pending = (rater) =>
      listAll(project, `/review-queues/${queue.id}/items?pending=true&rater=${rater}`);
    expect((await pending("rater-1")).map(({ position }) => position).slice(0, 2)).toEqual([10, 60]);
    expect((await pending("rater-2")).map(({ scores }) => scores)).toEqual(Array(100).fill({}));

    await project.must("POST", "/labels", labelsFor(run, [inOrder[10]]));
    const { corrected } = (await calibrate()).dimensions[0];
    expect(corrected).toMatchObject({
      labelled: 60,
      population: 120,
      mean: { judged: 3.8 },
      pass_rate: { judged: 0.6 },
    });
    for (const [{ judged, interval }, real] of [
      [corrected.mean, 3],
      [corrected.pass_rate, 0.4],
    ]) {
      expect(interval[0]).toBeLessThan(real);
      expect(interval[1]).toBeGreaterThan(real);
      expect(interval[1]).toBeLessThan(judged);
    }
  });

  test("a run that was never judged is corrected only when the rest is asked to be judged", async () => {
    const { project, run, calibrate } = await setUp();
    const { id } = await project.must("POST", "/review-queues", { run, judge: "quality", size: 100 });
    const { items } = await project.must("GET", `/review-queues/${id}/items?limit=40`);
    const rows = items.map(({ case_id }) => `${case_id};${truth.get(case_id)}`);
    const posted = await project.team.fetch(`${PROJECT}/labels?run=${run}&rater=rater-1`, {
      body: `\uFEFFCase ID;Accuracy\r\n${rows.join("\r\n")}`,
      headers: { "content-type": "text/csv" },
    });
    expect(await posted.json()).toMatchObject({ answers: 40 });
    expect((await calibrate()).dimensions[0].not_corrected).toContain("estimate");
    const estimated = await calibrate({ estimate: true });
    expect(estimated.calls).toMatchObject({ judge: 80, cached: 40 });
    expect(estimated.dimensions[0].corrected.mean.estimate).toBeCloseTo(3);
  });
});

test("from the command line: draw a sheet, fill it in, add it and calibrate", async () => {
  const { project, run } = await setUp();
  const cwd = tempFolder();
  const cli = (...args) => runCli([...args, "--project", "support"], { cwd, env: project.team.env });
  expect((await cli("labels", "queue", run, "--out", "review.csv")).stdout).toMatch(
    /120 of 120[\s\S]*5: Yes/,
  );
  const sheet = join(cwd, "review.csv");
  writeFileSync(sheet, readFileSync(sheet, "utf8").replace(/ok (\d),,/g, "ok $1,$1,"));
  expect(await cli("labels", "queue", run, "--out", "review.csv")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("exists"),
  });

  expect(await cli("judge", "calibrate", "quality")).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("0 labelled answers count"),
  });
  expect((await cli("labels", "add", "review.csv", "--rater", "rater-1")).stdout).toBe(
    "Stored 120 scores for 120 answers.\n",
  );
  expect(await cli("judge", "calibrate", "quality")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/accuracy may gate[\s\S]*Corrected mean +3.00/),
  });
  expect((await cli("judge", "retire", "quality", "accuracy", "--reason", "Too costly")).stdout).toMatch(
    /accuracy +advisory +Retired: Too costly/,
  );
});
