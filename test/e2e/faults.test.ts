import { expect, onTestFinished, test } from "vitest";
import { type Faults, startFaultyFlipgate } from "../support/faulty-server.ts";
import { makeCases, newProject, newTeam, outputsFor, startModel } from "../support/index.ts";

const cases = makeCases("policy", 60);

async function faultyTeams(faults: Faults) {
  const server = await startFaultyFlipgate(faults);
  onTestFinished(() => server.stop());
  return async () => newProject(cases, {}, await newTeam(server));
}

test("a message that cannot be handed over ends as that case's error, never as a pass", async () => {
  const project = await (await faultyTeams({ seed: 1, poison: "policy-07", doubled: 0.5 }))();
  const model = await startModel(() => "ok");
  const run = await project.run({ target: { type: "http", url: model.url } });
  expect([run.verdict, run.totals]).toEqual([
    "inconclusive",
    { cases: 60, passed: 59, failed: 0, errors: 1 },
  ]);
  expect(model.requests).toHaveLength(59);
  expect((await project.results(run.id))[7].error).toContain("could not hand this case");
});

test("through lost and doubled messages, failing storage and restarts, each case gets its one right verdict", async () => {
  const newFaultyProject = await faultyTeams({
    seed: 2,
    lost: 0.005,
    doubled: 0.2,
    storage: 0.03,
    restart: 0.1,
  });
  const model = await startModel(({ id }) => (id === "policy-03" ? "no" : "ok"));
  const sources = [{ target: { type: "http", url: model.url } }, { outputs: outputsFor(cases, "policy-03") }];
  const scenarios = [...sources, ...sources].map(async (source) => {
    const project = await newFaultyProject();
    const run = await project.run(source);
    const statuses = (await project.results(run.id)).map((result) => [
      result.case_id,
      result.status,
      result.trials,
    ]);
    expect(statuses).toEqual(cases.map(({ id }) => [id, id === "policy-03" ? "fail" : "pass", undefined]));
    expect([run.status, run.totals.failed]).toEqual(["finished", 1]);
  });
  await Promise.all(scenarios);
}, 150_000);
