import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { newCheckout } from "../support/checkout.ts";
import { ROOT } from "../support/cli.ts";
import { newTeam, startModel, writeFiles } from "../support/index.ts";

const project = "support";
const item = (id) => ({ id, category: "policy", input: id, expect: { must_include: ["30 days"] } });

async function setUp() {
  const team = await newTeam();
  await team.client.putProject({ project, body: {} });
  const checkout = newCheckout({ "cases/a.json": [item("a")], "cases/b; two, too.json": [item("b")] });
  const env = {
    ...team.env,
    PROJECT: project,
    DATASET: "golden",
    RECIPE: join(ROOT, "examples/ci/curl/gate.sh"),
  };
  const gate = (more) => checkout.shell('sh "$RECIPE" cases/*.json', { ...env, ...more });
  const follow = (report, command) => checkout.shell(report.match(command)[0], env);
  return { ...checkout, client: team.client, gate, follow };
}

it("gates a target, and the report's own curl lines re-run errors and approve", async () => {
  const { client, gate, follow, commit } = await setUp();
  let reply: string | number = 500;
  const model = await startModel(() =>
    typeof reply === "string" ? reply : new Response("", { status: reply }),
  );
  onTestFinished(model.stop);
  await client.putTarget({ project, name: "preview", body: { type: "http", url: model.url, retries: 0 } });
  const main = { TARGET: "preview", BRANCH: "main" };
  commit();

  reply = "You have 30 days.";
  const first = await gate(main);
  expect(first.code).toBe(3);
  const approval = await follow(first.stdout, /curl -X POST \S+baselines[^`]+/);
  expect(JSON.parse(approval.stdout)).toMatchObject({ status: "approved", trials: 5, case_count: 2 });

  reply = 500;
  const outage = await gate(main);
  expect(outage.code).toBe(3);
  reply = "Returns take 30 days.";
  const rerun = await follow(outage.stdout, /curl -X POST \S+reruns[^`]+/);
  expect(JSON.parse(rerun.stdout).verdict).toBe("pass");

  const head = commit();
  const BRANCH = 'say-"hi"-$(x)';
  expect(await gate({ ...main, BRANCH })).toMatchObject({ code: 0 });
  expect((await client.listRuns({ project })).items[0]).toMatchObject({ branch: BRANCH, commit: head });

  reply = "Whenever you like.";
  const blocked = await gate({ ...main, BRANCH });
  expect(blocked.code).toBe(1);
  expect(blocked.stdout).toContain("Whenever you like.");
});

it("gates a file of outputs, and exits 2 on a wrong request", async () => {
  const { cwd, gate, follow } = await setUp();
  const answer = (text) =>
    writeFiles(cwd, {
      "out.jsonl": ["a", "b"].map((case_id) => JSON.stringify({ case_id, text })).join("\n"),
    });
  const env = { OUTPUTS: "out.jsonl", BRANCH: "main" };
  answer("30 days");
  await follow((await gate(env)).stdout, /curl -X POST \S+baselines[^`]+/);
  expect(await gate(env)).toMatchObject({ code: 0 });
  answer("Never");
  expect(await gate(env)).toMatchObject({ code: 1 });
  for (const wrong of [{ FLIPGATE_KEY: "wrong" }, { BRANCH: "" }, { OUTPUTS: "absent.jsonl" }]) {
    expect(await gate({ ...env, ...wrong })).toMatchObject({ code: 2 });
  }
});
