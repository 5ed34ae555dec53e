import { appendFileSync } from "node:fs";
import { readCases } from "@flipgate/datasets";
import { type Retrieval, toQuestion, VERDICT_EXIT } from "@flipgate/schema";
import { readCaseFiles } from "../case-files.ts";
import type { Config } from "../config.ts";
import { progressBar } from "../runs/progress.ts";
import { createFile } from "../save.ts";
import { show, warn } from "../terminal.ts";
import { answerer } from "./answerer.ts";
import { type Pipeline, PipelineStopped } from "./pipeline.ts";

export interface SaveOptions {
  trials?: number;
  retrieval?: Retrieval;
  json?: boolean;
}

/** Answers the local case files into a file for `run --outputs`, with no server and no key. */
export async function saveOutputs(
  config: Config,
  startPipeline: () => Pipeline,
  file: string,
  { trials = 1, retrieval = "frozen", json }: SaveOptions,
): Promise<void> {
  const cases = (await readCases(await readCaseFiles(config), config)).cases.filter(({ draft }) => !draft);
  const total = cases.length * trials;
  createFile(file);
  const pipeline = startPipeline();
  // Without a handler a signal skips the `exit` event, on which the pipeline is killed.
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => process.exit(VERDICT_EXIT.inconclusive));
  const answer = answerer(pipeline);
  const bar = progressBar();
  let done = 0;
  let saved = 0;
  const work = cases.flatMap((item) =>
    Array.from({ length: trials }, async (_, trial) => {
      const attempt = await answer(toQuestion(item, retrieval), item.turns?.map(({ input }) => input) ?? []);
      if ("error" in attempt) {
        bar.clear();
        warn(`${item.id}: ${attempt.error}`);
      } else {
        appendFileSync(file, `${JSON.stringify({ case_id: item.id, trial, ...attempt.output })}\n`);
        saved++;
      }
      bar.update({ done: ++done, total, retesting: false, waiting_until: null });
    }),
  );
  try {
    await Promise.all(work).finally(bar.clear);
  } catch (error) {
    if (!(error instanceof PipelineStopped)) throw error;
    warn(error.message);
  } finally {
    await pipeline.close();
  }
  show({ json }, { file, saved, total }, `Saved ${saved} of ${total} outputs to ${file}`);
  if (saved < total) process.exitCode = VERDICT_EXIT.inconclusive;
}
