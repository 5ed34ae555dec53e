import { openAsBlob } from "node:fs";
import { readdir } from "node:fs/promises";
import { type Client, createClient } from "@flipgate/client";
import type { Run, Verdict } from "@flipgate/schema";
import { packaged } from "../paths.ts";
import type { Server } from "../server/index.ts";
import { print } from "../terminal.ts";
import { JUDGE_PATH, JUDGE_TARGET } from "./judge.ts";
import type { Pipeline } from "./pipeline.ts";
import { PROMPTS, type PromptName } from "./prompts.ts";

/** What the steps of the story share. */
export interface Stage {
  client: Client;
  key: string;
  project: string;
  dataset: string;
}

/** Makes a team and a project, and registers each version of the assistant. */
export async function setStage(server: Server, pipeline: Pipeline): Promise<Stage> {
  const operator = createClient({ url: server.url, key: server.adminToken });
  const { key } = await operator.createTeam({ body: { slug: "fernhollow" } });
  const client = createClient({ url: server.url, key });
  const project = "support";
  await client.putProject({ project, body: {} });
  for (const name of Object.keys(PROMPTS)) {
    await client.putTarget({ project, name, body: { type: "http", url: `${pipeline.url}/${name}` } });
  }
  const judge = { type: "openai", base_url: pipeline.url + JUDGE_PATH, model: "simulated-judge" } as const;
  await client.putTarget({ project, name: JUDGE_TARGET, body: judge });
  return { client, key, project, dataset: "golden" };
}

export async function exampleCases(): Promise<FormData> {
  const form = new FormData();
  for (const file of (await readdir(packaged("cases"))).filter((name) => name.endsWith(".json"))) {
    form.append("cases", await openAsBlob(packaged("cases", file), { type: "application/json" }), file);
  }
  return form;
}

/** Gates one version as a pull request would, prints the report, and insists on the verdict. */
export async function gateChange(stage: Stage, version: PromptName, expected: Verdict): Promise<Run> {
  const { client, project, dataset } = stage;
  const body = { dataset, target: version, branch: `${version}-prompt`, prompt_version: version };
  const run = await client.gate({ project, body });
  const report = await client.getReport({ project, id: run.id, format: "txt" });
  // The server may be gone by the time that anyone follows the link.
  print((await report.text()).replace(`  ${run.url}\n`, ""));
  if (run.verdict !== expected) throw new Error(`The verdict should be ${expected}, and is ${run.verdict}`);
  return run;
}
