// Runs the recipes' own shell steps against Flipgate. GitHub's `gh` is simulated, and nothing is installed.
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { newCheckout } from "../support/checkout.ts";
import { ROOT } from "../support/cli.ts";
import { newTeam, runCli, tempFolder, writeFiles } from "../support/index.ts";

const read = (...path) => readFileSync(join(...path), "utf8");
const recipe = (path) => parse(read(ROOT, "examples/ci", path));
const stepsOf = (file) => Object.values(recipe(`github/${file}`).jobs).flatMap((job) => job.steps);
const step = (file, name) => stepsOf(file).find((one) => one.name === name).run;

const GH = `#!/bin/bash
if [ "\${*: -2:1}" = --jq ]; then jq -r "\${*: -1}" <<< "$GH_ANSWER"; else echo "$*"; fi
`;

/** A runner's temporary folder, with the CLI where the recipes install it. */
function runner(): Record<string, string> {
  const temp = tempFolder({ gh: GH, output: "" });
  chmodSync(join(temp, "gh"), 0o755);
  mkdirSync(join(temp, "node_modules/.bin"), { recursive: true });
  symlinkSync(join(ROOT, "dist/flipgate.js"), join(temp, "node_modules/.bin/flipgate"));
  return {
    PATH: `${temp}:${process.env.PATH}`,
    CONFIG: "flipgate.yaml",
    RUNNER_TEMP: temp,
    GITHUB_REPOSITORY: "shop/bot",
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
  };
}

async function approvedProject() {
  const checkout = newCheckout();
  const team = await newTeam();
  const options = { cwd: checkout.cwd, env: team.env };
  await runCli(["init", "--project", "bot"], options);
  checkout.commit();
  await runCli(["run", "--approve", "First"], options);
  const newestRun = async () => (await team.client.listRuns({ project: "bot" })).items[0];
  return { ...checkout, keys: team.env, newestRun };
}

it("interpolates nothing into a shell line", () => {
  const scripts = readdirSync(join(ROOT, "examples/ci/github"))
    .flatMap(stepsOf)
    .flatMap(({ run }) => run ?? []);
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((script) => script.includes("${{"))).toEqual([]);
});

it("keeps one comment up to date, also when there is no verdict", async () => {
  const { cwd, shell } = newCheckout({ "report.md": "The report" });
  const MARKER = "<!-- flipgate: flipgate.yaml -->";
  const publish = async (...comments) => {
    const env = { ...runner(), MARKER, PULL: "7", GH_ANSWER: JSON.stringify(comments) };
    const { stdout } = await shell(step("flipgate.yml", "Publish the report"), env);
    expect(read(env.GITHUB_STEP_SUMMARY)).toBe(read(cwd, "comment.md"));
    return stdout;
  };
  const bot = { login: "github-actions[bot]" };
  const others = [
    { id: 1, user: { login: "visitor" }, body: MARKER },
    { id: 2, user: bot, body: "Coverage" },
  ];
  expect(await publish(...others)).toContain("issues/7/comments --field");
  writeFiles(cwd, { "report.md": "" });
  expect(await publish({ id: 3, user: bot, body: read(cwd, "comment.md") }, ...others)).toContain(
    "comments/3 --method PATCH",
  );
  expect(read(cwd, "comment.md")).toContain("no verdict");
  expect(step("flipgate-fork-gate.yml", "Publish the report")).toBe(
    step("flipgate.yml", "Publish the report"),
  );
});

it.each([
  [[], ""],
  [[{ merged_at: "now", head: { ref: "fix", repo: { full_name: "shop/bot" } } }], "branch=fix\n"],
  [
    [{ merged_at: "now", head: { ref: "main", repo: { full_name: "guest/bot" } } }],
    "branch=guest/bot:main\n",
  ],
])("names the merged branch of %j", async (pulls, output) => {
  const env = { ...runner(), GH_ANSWER: JSON.stringify(pulls) };
  expect((await newCheckout().shell(step("flipgate.yml", "Find the merged branch"), env)).code).toBe(0);
  expect(read(env.GITHUB_OUTPUT)).toBe(output);
});

it("gates a push on GitHub and a merge request on GitLab", async () => {
  const { cwd, shell, keys, newestRun } = await approvedProject();
  const env = { ...runner(), ...keys };
  expect(await shell(step("flipgate.yml", "Gate"), { ...env, MERGED: "fix" })).toMatchObject({ code: 0 });
  expect(read(env.RUNNER_TEMP, "report.md")).toContain("Flipgate: PASS");

  const script = recipe("gitlab/flipgate.yml").flipgate.script.filter(
    (line) => !line.startsWith("npm install"),
  );
  const CI_PROJECT_DIR = join(tempFolder(), "bot");
  symlinkSync(env.RUNNER_TEMP, `${CI_PROJECT_DIR}.tools`);
  const request = {
    ...env,
    CI_PROJECT_DIR,
    GITLAB_CI: "true",
    CI_PROJECT_ID: "1",
    CI_MERGE_REQUEST_IID: "7",
  };
  const from = (CI_MERGE_REQUEST_SOURCE_PROJECT_ID) =>
    shell(script.join("\n"), {
      ...request,
      CI_MERGE_REQUEST_SOURCE_PROJECT_ID,
      CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: "fix",
    });
  expect(await from("2")).toMatchObject({ code: 1, stdout: expect.stringContaining("fork") });
  expect(await from("1")).toMatchObject({ code: 0 });
  expect(read(cwd, "flipgate.xml")).toContain('failures="0"');
  expect((await newestRun()).branch).toBe("fix");
});

it("gates a fork's outputs and cases without its code, its settings or its links", async () => {
  const { cwd, git, commit, shell, keys, newestRun } = await approvedProject();
  git("switch", "--create", "fork");
  writeFiles(cwd, {
    "flipgate.yaml": read(cwd, "flipgate.yaml").replace("project: bot", "project: elsewhere"),
    "evals/pipeline.mjs": read(cwd, "evals/pipeline.mjs").replace("[chunk.id]", "[]"),
    "evals/cases/new.json": [{ id: "new", category: "negative", input: "?", expect: { must_refuse: true } }],
  });
  symlinkSync("../../flipgate.yaml", join(cwd, "evals/cases/link"));
  const SHA = commit();
  const untrusted = runner();
  expect(await shell(step("flipgate-fork-outputs.yml", "Answer the cases"), untrusted)).toMatchObject({
    code: 0,
  });

  git("switch", "main");
  git("remote", "add", "origin", cwd);
  const trusted = runner();
  writeFiles(trusted.RUNNER_TEMP, {
    "fork/outputs.jsonl": read(untrusted.RUNNER_TEMP, "outputs.jsonl"),
    event: {
      repository: { full_name: "shop/bot" },
      workflow_run: { head_branch: "main", head_sha: SHA, head_repository: { full_name: "guest/bot" } },
    },
  });
  const env = {
    ...{ ...trusted, ...keys, SHA, CASES: recipe("github/flipgate-fork-gate.yml").env.CASES, BASE: "main" },
    ...{ GITHUB_ACTIONS: "true", GITHUB_EVENT_PATH: join(trusted.RUNNER_TEMP, "event") },
    GH_ANSWER: JSON.stringify([{ number: 7, head: { sha: SHA }, base: { ref: "main" } }]),
  };
  const steps = ["Find the pull request", "Take the fork's case files", "Gate"];
  const gated = await shell(steps.map((name) => step("flipgate-fork-gate.yml", name)).join("\n"), env);
  expect(gated).toMatchObject({ code: 1, stdout: expect.stringContaining("must_cite_sources") });
  expect(read(env.GITHUB_OUTPUT)).toBe("number=7\nbase=main\n");
  expect(lstatSync(join(cwd, "evals/cases/link")).isSymbolicLink()).toBe(false);
  expect(await newestRun()).toMatchObject({ branch: "guest/bot:main", commit: SHA, changes: { added: 1 } });
});
