import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { afterDemo, whileKept } from "../demo/next-steps.ts";
import { KEY_VARIABLE, OWN_MODEL, ownModel } from "../demo/own-model.ts";
import { startPipeline } from "../demo/pipeline.ts";
import { setStage } from "../demo/stage.ts";
import { STORY, type Step } from "../demo/story.ts";
import { startServer } from "../server/index.ts";
import { print } from "../terminal.ts";

interface Options {
  keep?: boolean;
  port: number;
  model?: string;
  baseUrl?: string;
}

const INTRODUCTION = `Flipgate's demo gates two changes to the support assistant of Fernhollow, a fictional shop.
The assistant is simulated: it quotes its sources and calls no model. Flipgate itself is the real Worker.`;

function stepsFor({ model, baseUrl }: Options): Step[] {
  if (model && baseUrl) return [...STORY, ownModel(model, baseUrl)];
  if (model || baseUrl) throw new Error("Give --model and --base-url together.");
  return STORY;
}

async function demo(options: Options): Promise<void> {
  const steps = stepsFor(options);
  print(INTRODUCTION);
  const data = mkdtempSync(join(tmpdir(), "flipgate-demo-"));
  process.once("exit", () => rmSync(data, { recursive: true, force: true, maxRetries: 3 }));
  const server = await startServer({ port: options.port, data });
  const pipeline = await startPipeline();
  const stage = await setStage(server, pipeline);
  for (const [index, step] of steps.entries()) {
    print(`\n━━ ${index + 1}/${steps.length} ${step.title}.`);
    await step.play(stage);
  }
  print("\n━━ The harmless change passed, and the one that dropped the disclosure was blocked.");
  if (options.keep)
    return print(`\n${await whileKept(server.url, stage, options.model ? OWN_MODEL : "shorter")}`);
  print(`\n${afterDemo()}`);
  pipeline.stop();
  await server.stop();
}

export function define(command: Command): void {
  command
    .option("--keep", "keep the server up afterwards")
    .option("--port <port>", "the port on 127.0.0.1; 0 takes a free one", integer(0, 65_535), 0)
    .option("--model <name>", `also run this model, with the key in ${KEY_VARIABLE} if it needs one`)
    .option("--base-url <url>", "the model's OpenAI-compatible endpoint")
    .action(demo);
}
