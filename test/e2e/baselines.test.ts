import { expect, test } from "vitest";
import { codes, makeCases, newProject, outputsFor, startModel } from "../support/index.ts";

const cases = makeCases("policy", 6);

test("a branch falls back to its base branch and then to the default, and history is kept", async () => {
  const project = await newProject(cases);
  const main = await project.baseline({ outputs: outputsFor(cases) });
  const red = await project.run({ outputs: outputsFor(cases, "policy-00"), branch: "release" });
  expect([red.verdict, red.baseline?.id]).toEqual(["fail", main.id]);
  expect((await project.send("POST", "/baselines", { run: red.id, reason: " " })).status).toBe(400);
  const release = await project.approve(red.id);

  const outputs = outputsFor(cases, "policy-00");
  expect((await project.run({ outputs, branch: "fix", base_branch: "release" })).verdict).toBe("pass");
  expect((await project.run({ outputs, branch: "fix" })).verdict).toBe("fail");
  expect((await project.run({ outputs })).verdict).toBe("fail");
  const first = await project.must("GET", "/baselines?limit=1");
  const second = await project.must("GET", `/baselines?limit=1&cursor=${first.next_cursor}`);
  expect([...first.items, ...second.items, second.next_cursor]).toEqual([release, main, null]);
});

test("three branches live side by side, and each merge keeps the others' work", async () => {
  const project = await newProject(cases);
  const added = [...cases, ...makeCases("billing", 1)];
  const at = (
    branch: string,
    [commit, ...ancestors]: string[],
    failing: string[],
    items = cases,
    more = {},
  ) => project.run({ branch, commit, ancestors, outputs: outputsFor(items, ...failing), ...more });

  // main starts with 00 failing. `fix` mends it, `trade` gives up 01, and `cover` adds a case. All three start at m1.
  await project.approve((await at("main", ["m1", "m0"], ["policy-00"])).id);
  await project.upload(cases, "trade");
  await project.upload(added, "cover");
  const trade = await at("trade", ["t1", "m1", "m0"], ["policy-00", "policy-01"]);
  expect(trade.verdict).toBe("fail");
  await project.approve(trade.id, { reason: "01 is out of scope now" });
  expect((await at("trade", ["t2", "t1", "m1"], ["policy-00", "policy-01"])).verdict).toBe("pass");
  expect((await at("fix", ["f1", "m1"], ["policy-01"])).outcomes).toMatchObject({ fixed: 1 });

  // `fix` merges and main is approved. `cover` lacks that fix, and is not blamed for it.
  await project.approve((await at("main", ["m2", "f2", "m1"], [])).id);
  const cover = await at("cover", ["c1", "m1"], ["policy-00"], added);
  expect([cover.verdict, cover.baseline?.commit]).toEqual(["pass", "m1"]);
  expect((await at("cover", ["c2", "c1", "m2", "m1"], ["policy-00"], added)).verdict).toBe("fail");

  // `cover` merges. Its case joins the baseline with no approval.
  await project.upload(added);
  expect((await at("main", ["m3", "c1", "m2", "m1"], [], added)).verdict).toBe("pass");

  // `trade` merges. Its approval comes along, and undoes neither the fix nor the new case.
  const merged = ["m4", "t2", "t1", "m3", "m2", "m1"];
  expect((await at("main", merged, ["policy-01"], added)).verdict).toBe("pass");
  for (const id of ["policy-00", "billing-00"]) {
    expect((await at("next", ["n1", ...merged], ["policy-01", id], added)).verdict).toBe("fail");
  }
  const { items } = await project.must("GET", "/baselines?branch=main");
  expect(items.map((item) => [item.kind, item.commit, item.case_count])).toEqual([
    ["promotion", "m4", 7],
    ["extension", "m3", 7],
    ["approval", "m2", 6],
    ["approval", "m1", 6],
  ]);

  // Another pipeline on the same cases has its own baseline.
  const other = await at("main", merged, ["policy-05"], added, { pipeline: "search" });
  expect(codes(other)).toEqual(["no_baseline"]);
  await project.approve(other.id);
  expect((await at("main", merged, ["policy-05"], added, { pipeline: "search" })).verdict).toBe("pass");
  expect((await at("main", merged, ["policy-01", "policy-05"], added)).verdict).toBe("fail");
});

test("a squash merge is promoted by its branch's name, once", async () => {
  const project = await newProject(cases);
  const outputs = outputsFor(cases, "policy-00");
  await project.baseline({ outputs: outputsFor(cases), commit: "m1" });
  await project.baseline({ outputs, branch: "trade", commit: "t1", ancestors: ["m1"] });
  const squashed = { outputs, commit: "m2", ancestors: ["m1"] };
  expect((await project.run(squashed)).verdict).toBe("fail");
  expect((await project.run({ ...squashed, merged_branches: ["trade"] })).verdict).toBe("pass");
  await project.must("POST", "/promotions", { dataset: "golden", branch: "trade" });
  expect((await project.must("GET", "/baselines?branch=main")).items).toHaveLength(2);
});

test("a passing run on the default branch replaces nothing", async () => {
  const project = await newProject(cases, { gate: { tolerance: 0.2 } });
  await project.baseline({ outputs: outputsFor(cases) });
  expect((await project.run({ outputs: outputsFor(cases, "policy-00") })).verdict).toBe("pass");
  expect((await project.run({ outputs: outputsFor(cases, "policy-00", "policy-01") })).verdict).toBe("fail");
});

test("a live run is topped up to five trials, and then a flip is re-tested", async () => {
  const script = new Map<string | undefined, string[]>();
  const model = await startModel(({ id }) => script.get(id)?.shift() ?? "ok");
  const project = await newProject(makeCases("policy", 30));
  const target = { type: "http", url: model.url };
  const first = await project.run({ target });
  const baseline = await project.approve(first.id, { trials: 5 });
  expect([baseline.status, baseline.trials, model.requests.length]).toEqual(["approved", 5, 150]);

  script.set("policy-01", ["no"]);
  const flaky = await project.run({ target, branch: "a" });
  expect([flaky.verdict, flaky.outcomes.flaky, flaky.totals.failed]).toEqual(["pass", 1, 1]);

  script.set("policy-02", Array(99).fill("no"));
  const broken = await project.gate({ target, branch: "a" }, { accept: "text/plain" });
  expect(broken.status).toBe(422);
  expect(broken.text).toMatch(/passed 5 of 5 before, 0 of \d+ now/);
  expect((await project.must("GET", "/datasets/golden/flakiness")).items).toMatchObject([
    { case_id: "policy-01", flaky_runs: 1, broken_runs: 0 },
    { case_id: "policy-02", flaky_runs: 0, broken_runs: 1 },
  ]);
  const history = await project.must("GET", "/datasets/golden/history?case_id=policy-02");
  expect(history.items.map((item) => item.failed > 0)).toEqual([true, false, false, false]);

  const quarantine = {
    case_id: "policy-02",
    reason: "Vendor outage",
    expires_at: new Date(Date.now() + 86_400_000).toISOString(),
  };
  expect(
    (await project.send("POST", "/datasets/golden/quarantines", { ...quarantine, case_id: "typo" })).status,
  ).toBe(404);
  await project.must("POST", "/datasets/golden/quarantines", quarantine);
  expect((await project.gate({ target, branch: "a" })).status).toBe(200);
  await project.must("DELETE", "/datasets/golden/quarantines?case_id=policy-02");
  expect((await project.gate({ target, branch: "a" })).status).toBe(422);
});

test("smoke holds the critical cases and past regressions, and a new model runs everything", async () => {
  const many = [
    ...makeCases("policy", 99),
    ...makeCases("tone", 99),
    ...makeCases("safety", 2, { critical: true }),
  ];
  const project = await newProject(many);
  await project.baseline({ outputs: outputsFor(many), model_version: "a" });
  const smoke = async (more = {}) => {
    const run = await project.run({
      outputs: outputsFor(many),
      profile: "smoke",
      model_version: "a",
      ...more,
    });
    return { run, ids: (await project.results(run.id)).map((result) => result.case_id) };
  };
  const { run, ids } = await smoke();
  expect([run.verdict, run.partial, ids.length >= 50 && ids.length <= 100]).toEqual(["pass", true, true]);
  expect(ids).toEqual(expect.arrayContaining(["safety-00", "safety-01"]));
  expect((await project.send("POST", "/baselines", { run: run.id, reason: "No" })).status).toBe(409);

  const outside = many
    .map(({ id }) => id)
    .filter((id) => !ids.includes(id))
    .slice(0, 3);
  await project.run({ outputs: outputsFor(many, ...outside), model_version: "a" });
  expect((await smoke()).ids).toEqual(expect.arrayContaining(outside));
  const edited = many.find(({ id }) => !ids.includes(id) && !outside.includes(id));
  await project.upload(
    many.map((item) => (item === edited ? { ...item, expect: { max_words: 9 } } : item)),
    "edit",
  );
  expect((await smoke({ branch: "edit" })).ids).toContain(edited?.id);
  expect((await smoke({ model_version: "b" })).run).toMatchObject({ partial: false, totals: { cases: 200 } });
  expect((await smoke({ profile: "full", categories: ["tone"] })).run).toMatchObject({
    verdict: "pass",
    totals: { cases: 99 },
  });
});

test("a diff names what broke and what was fixed between two runs", async () => {
  const project = await newProject(cases);
  const a = await project.run({ outputs: outputsFor(cases, "policy-00") });
  const b = await project.run({ outputs: outputsFor(cases, "policy-01") });
  const diff = await project.must("GET", `/runs/${a.id}/diff/${b.id}`);
  expect(diff.cases.map((item) => [item.case_id, item.outcome]).sort()).toEqual([
    ["policy-00", "fixed"],
    ["policy-01", "broken"],
  ]);
});

test("a top-up that an outage emptied is abandoned", async () => {
  const model = await startModel(() =>
    model.requests.length > cases.length ? new Response(null, { status: 401 }) : "ok",
  );
  const project = await newProject(cases);
  const { id } = await project.run({ target: { type: "http", url: model.url } });
  expect((await project.approve(id, { trials: 5 })).status).toBe("abandoned");
  expect(codes(await project.run({ outputs: outputsFor(cases) }))).toEqual(["no_baseline"]);
});

test("an approval on a branch with no commit of its own stays there until the branch merges", async () => {
  const project = await newProject(cases);
  const start = { commit: "m1", ancestors: ["m0"] };
  const outputs = outputsFor(cases, "policy-00");
  await project.baseline({ ...start, outputs: outputsFor(cases) });
  await project.baseline({ ...start, outputs, branch: "trial" });

  const later = async (branch: string, more = {}) =>
    (await project.run({ outputs, branch, commit: `${branch}2`, ancestors: ["m1"], ...more })).verdict;
  expect([await later("trial"), await later("other"), await later("main")]).toEqual(["pass", "fail", "fail"]);
  expect(await later("main", { merged_branches: ["trial"] })).toBe("pass");
});
