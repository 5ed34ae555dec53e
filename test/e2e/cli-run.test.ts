import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newRepository, newTeam, quotingCases, spawnCli, startModel, writeFiles } from "../support/index.ts";

const quote = ({ body }) => body.context.chunks[0].text;

async function setUp(handler = quote) {
  const team = await newTeam();
  const model = await startModel(handler);
  const targets = { live: { type: "http", url: model.url, retries: 0 } };
  const config = { project: "shop", dataset: "golden", cases: "cases", target: "live", targets };
  const repository = newRepository({ "flipgate.yaml": config, "cases/facts.json": quotingCases() }, team);
  const json = async (args, options) =>
    JSON.parse((await repository.cli([...args, "--json"], options)).stdout);
  return { ...repository, team, model, config, json };
}

test("approves on main, blocks a branch that breaks a case, and explains it", async () => {
  let broken = false;
  const { cli, json, git, commit, dir, model } = await setUp((request) =>
    broken && request.id === "case-1" ? "No idea." : quote(request),
  );
  expect(await cli(["run", "--approve", "First"])).toMatchObject({ code: 0 });
  expect(model.requests).toHaveLength(15);
  const [baseline] = await json(["baseline", "list"]);
  expect(baseline).toMatchObject({
    branch: "main",
    trials: 5,
    reason: "First",
    commit: git("rev-parse", "HEAD"),
  });

  git("switch", "-c", "rewrite");
  const head = commit();
  expect(await cli(["run"])).toMatchObject({ code: 0 });

  broken = true;
  const blocked = await cli(["run", "--markdown", "out/report.md", "--junit", "out/junit.xml"]);
  expect(blocked).toMatchObject({ code: 1, stdout: expect.stringContaining("case-1") });
  expect(readFileSync(join(dir, "out/report.md"), "utf8")).toContain("No idea.");
  expect(readFileSync(join(dir, "out/junit.xml"), "utf8")).toContain("<failure");

  const [run] = await json(["runs", "--limit", "1"]);
  expect(run).toMatchObject({ verdict: "fail", branch: "rewrite", commit: head });
  const [report, results, diff, flaky, history] = await Promise.all(
    [
      ["report", run.id],
      ["results", run.id],
      ["diff", baseline.run, run.id],
      ["flaky"],
      ["flaky", "case-1"],
    ].map(async (args) => (await cli(args)).stdout),
  );
  expect(report).toBe(blocked.stdout);
  expect(
    results
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).status),
  ).toEqual(["pass", "fail", "pass"]);
  expect(diff).toContain("case-1");
  expect(flaky).toContain("case-1");
  expect(history).toContain(run.id);

  await cli(["quarantine", "add", "case-1", "--reason", "Vendor outage", "--days", "2"]);
  expect((await cli(["quarantine", "list"])).stdout).toContain("Vendor outage");
  expect(await cli(["run"])).toMatchObject({ code: 0 });
  await cli(["quarantine", "remove", "case-1"]);
  expect(await json(["quarantine", "list"])).toEqual([]);
});

test("a run neither loosens the gate nor repoints a target; apply does", async () => {
  const { cli, commit, config, team, model } = await setUp();
  expect((await cli(["push"])).stderr).toContain("Created the target live");
  expect((await cli(["push"])).stderr).toBe("");
  const other = await startModel(quote);
  commit({
    "flipgate.yaml": {
      ...config,
      gate: { tolerance: 1 },
      targets: { live: { type: "http", url: other.url } },
    },
  });

  expect((await cli(["run"])).stderr).toContain("differs from the server in gate, targets.live");
  expect([model.requests.length, other.requests.length]).toEqual([3, 0]);
  expect((await team.client.getProject({ project: "shop" })).gate.tolerance).not.toBe(1);

  await cli(["apply"]);
  expect((await cli(["run"])).stderr).not.toContain("differs");
  expect(other.requests).toHaveLength(3);
  expect((await team.client.getProject({ project: "shop" })).gate.tolerance).toBe(1);
});

test("approving a one-trial run tops it up, and a branch's approval can be promoted", async () => {
  const { cli, json, git, model } = await setUp();
  git("switch", "-c", "feature");
  const first = await cli(["run", "--json"]);
  expect(first.code).toBe(3);
  const approval = await cli(["baseline", "approve", JSON.parse(first.stdout).id, "--reason", "Read it"]);
  expect(approval).toMatchObject({ code: 0, stderr: expect.stringContaining("takes 12 calls") });
  expect(model.requests).toHaveLength(15);
  expect(await json(["baseline", "promote", "feature"])).toMatchObject({ branch: "main", trials: 5 });
});

test("a run with errors is not approved unseen, and rerun repeats only those cases", async () => {
  let down = true;
  const { cli, json, model } = await setUp((request) =>
    down && request.id === "case-2" ? new Response("Busy", { status: 500 }) : quote(request),
  );
  const refused = await cli(["run", "--approve", "First", "--trials", "1", "--json"]);
  expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining("Not approved") });
  down = false;
  model.requests.length = 0;
  expect((await json(["rerun", JSON.parse(refused.stdout).id])).totals).toMatchObject({
    passed: 3,
    errors: 0,
  });
  expect(model.requests.map(({ id }) => id)).toEqual(["case-2"]);
});

test("a detached checkout takes its branch from the CI, and never passes for main", async () => {
  const { json, git, dir } = await setUp();
  git("switch", "--detach");
  const sha = git("rev-parse", "HEAD");
  expect((await json(["push"])).branch).toBe(`detached/${sha.slice(0, 12)}`);
  writeFiles(dir, {
    "event.json": { pull_request: { head: { ref: "fix", sha }, base: { ref: "release" } } },
  });
  const env = { GITHUB_ACTIONS: "true", GITHUB_EVENT_PATH: join(dir, "event.json") };
  const run = await json(["run", "--config", "../flipgate.yaml"], { env, cwd: join(dir, "cases") });
  expect(run).toMatchObject({ branch: "fix", base_branch: "release", commit: sha });
});

test("a branch is compared with the baseline among its ancestors, not with main's later one", async () => {
  const { json, git, commit } = await setUp();
  const early = await json(["run", "--approve", "Early"]);
  git("branch", "old");
  commit({ "later.txt": "" });
  await json(["run", "--approve", "Later"]);
  git("switch", "old");
  commit();
  expect((await json(["run"])).baseline.run).toBe(early.id);
});

test("approving uncommitted work on a new branch leaves main's baseline alone", async () => {
  const { json, git, commit, dir } = await setUp();
  const first = await json(["run", "--approve", "First"]);
  commit();
  git("switch", "-c", "trial");
  writeFiles(dir, { "prompt.txt": "Shorter" });
  const trial = await json(["run", "--approve", "Trying it"]);
  commit();
  expect((await json(["run"])).baseline.run).toBe(trial.id);
  git("switch", "main");
  expect((await json(["run"])).baseline.run).toBe(first.id);
});

test("Ctrl-C cancels the run", async () => {
  const { dir, team, model, json } = await setUp(() => new Promise(() => {}));
  const { child, done, output } = spawnCli(["run"], { cwd: dir, env: team.env });
  await expect
    .poll(() => model.requests.length && output.stderr, { timeout: 30_000 })
    .toContain("Started run");
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 3 });
  expect(await json(["runs"])).toMatchObject([{ status: "cancelled" }]);
  await model.stop();
});
