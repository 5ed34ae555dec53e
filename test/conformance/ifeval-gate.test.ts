import { execFile } from "node:child_process";
import { afterAll, beforeAll, expect, test } from "vitest";
import { codeBlock, type Model, newTeam, startModel, type Team, tempFolder } from "../support/index.ts";
import { loadInstructions, MODELS, parseLines } from "./ifeval-data.ts";

const PROJECT = "/v1/projects/support";

const RECIPE = codeBlock("README.md", "/gate");

const instructions = loadInstructions().filter(({ item }) =>
  ["no_comma", "existence", "forbidden_words"].includes(item.category),
);
const recorded = new Map(instructions.map(({ item, answers }) => [item.id, answers]));

let team: Team;
let pipeline: Model;
let replayed: string;

async function send(path, json, method = "POST") {
  const response = await team.fetch(PROJECT + path, { json, method });
  expect(response.ok, await response.clone().text()).toBe(true);
  return response.json();
}

function gateWithCurl(model) {
  replayed = model;
  const options = { cwd: tempFolder(), env: { PATH: process.env.PATH, ...team.env } };
  return new Promise((resolve) => {
    execFile("sh", ["-c", RECIPE], options, (error, report, stderr) =>
      resolve({ exitCode: error?.code ?? 0, report, stderr }),
    );
  });
}

beforeAll(async () => {
  team = await newTeam();
  pipeline = await startModel(({ id }) => recorded.get(id)[replayed].text);
  await send("", {}, "PUT");
  await send("/targets/preview", { type: "http", url: pipeline.url }, "PUT");
  await send(
    "/datasets/golden/versions",
    instructions.map(({ item }) => item),
  );
  replayed = "gpt-4";
  const run = await send("/runs?wait=true", { dataset: "golden", target: "preview" });
  await send("/baselines", { run: run.id, reason: "GPT-4's recorded answers" });
});

afterAll(() => pipeline?.stop());

test.each(MODELS)("every stored verdict on %s equals the reference checker's", async (model) => {
  replayed = model;
  const run = await send("/runs?wait=true", { dataset: "golden", target: "preview" });
  const results = parseLines(await (await team.fetch(`${PROJECT}/runs/${run.id}/results.jsonl`)).text());
  const verdicts = results.map(({ case_id, status }) => [case_id, status]);
  const reference = [...recorded].map(([id, answers]) => [id, answers[model].passed ? "pass" : "fail"]);
  expect(verdicts.sort()).toEqual(reference.sort());
  console.log(`${model}: ${verdicts.length} verdicts equal the reference; ${run.totals.passed} pass`);
});

test("the curl recipe passes GPT-4 against its own baseline", async () => {
  expect(await gateWithCurl("gpt-4")).toMatchObject({ exitCode: 0, report: expect.stringMatching(/pass/i) });
});

test("the curl recipe blocks Mistral 7B as a regression", async () => {
  expect(await gateWithCurl("mistral-7b-instruct-v0.3")).toMatchObject({
    exitCode: 22,
    stderr: expect.stringContaining("422"),
    report: expect.stringContaining("no_comma"),
  });
});
