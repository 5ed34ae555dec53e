import { expect, test } from "vitest";
import { makeCases, newTeam, outputsFor, runCli, tempFolder, writeFiles } from "../support/index.ts";

test("an owner sets up a member and a CI key, which gates and can loosen nothing", async () => {
  const team = await newTeam();
  const cwd = tempFolder();
  const cases = makeCases("policy", 2);
  const config = {
    project: "support",
    dataset: "golden",
    cases: "cases.json",
    outputs: "outputs.json",
    second_approver: true,
  };
  const write = (more: object, items = cases) =>
    writeFiles(cwd, {
      "flipgate.yaml": JSON.stringify({ ...config, ...more }),
      "cases.json": JSON.stringify(items),
      "outputs.json": JSON.stringify(outputsFor(items)),
    });
  const as =
    (FLIPGATE_KEY: string, env = {}) =>
    (line: string) =>
      runCli(line.split(" "), { cwd, env: { ...team.env, FLIPGATE_KEY, ...env } });
  const owner = as(team.key);
  await owner("member add ana --role reviewer --grant approve");
  const ana = as((await owner("key create laptop --member ana --days 30")).stdout.trim());
  const { id, key } = JSON.parse((await owner("key create ci --role ci --project support --json")).stdout);
  const ci = as(key, { GITLAB_CI: "true", CI_COMMIT_REF_NAME: "main", GITLAB_USER_LOGIN: "ana" });

  write({});
  expect(await ci("run")).toMatchObject({ code: 2, stderr: expect.stringContaining("flipgate apply") });
  await owner("apply");
  const { id: run } = JSON.parse((await ci("run --json")).stdout);
  expect((await ana(`baseline approve ${run} --reason Mine`)).stderr).toContain("ana is an author");
  expect((await owner(`baseline approve ${run} --reason Good`)).code).toBe(0);

  write({ targets: { added: { type: "http", url: "https://bot.example" } } });
  expect(await ci("run")).toMatchObject({ code: 0, stderr: expect.stringContaining("targets.added") });
  expect(await ci("run --approve Mine")).toMatchObject({
    code: 2,
    stderr: expect.not.stringContaining("Started"),
  });
  expect((await ci("apply")).code).toBe(2);

  const rotated = JSON.parse((await owner(`key rotate ${id} --json`)).stdout);
  await owner(`key revoke ${rotated.id}`);
  await owner("member remove ana");
  expect(JSON.parse((await owner("key list --json")).stdout)).toMatchObject([{ name: "owner" }]);
  expect((await owner("log --action approveBaseline")).stdout).toMatch(
    /owner +approveBaseline +support .*Good/,
  );
});
