import assert from "node:assert/strict";
import { join } from "node:path";
import { tempFolder } from "../support/folder.ts";
import { timeProcess } from "./measure.ts";

interface Job {
  inputs: string[];
  url: string;
  concurrency: number;
}

/** The same job for the promptfoo at `program`, stored in a fresh database each time. */
export async function timePromptfoo(program: string, { inputs, url, concurrency }: Job): Promise<number> {
  const checks = { icontains: ["30 days", "receipt"], "not-icontains": ["guaranteed", "as an ai"] };
  const cwd = tempFolder({
    "config.json": {
      prompts: ["{{input}}"],
      providers: [{ id: "openai:chat:simulated", config: { apiBaseUrl: url, apiKey: "none" } }],
      defaultTest: {
        assert: Object.entries(checks).flatMap(([type, values]) => values.map((value) => ({ type, value }))),
      },
      tests: inputs.map((input) => ({ vars: { input } })),
    },
  });
  const env = {
    PATH: process.env.PATH,
    PROMPTFOO_CONFIG_DIR: join(cwd, "state"),
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
  };
  const flags = ["-j", String(concurrency), "--no-cache", "--no-table", "--no-progress-bar"];
  const { seconds, stdout } = await timeProcess(program, ["eval", "-c", "config.json", ...flags], {
    cwd,
    env,
  });
  assert.match(stdout.replaceAll(",", ""), new RegExp(`\\b${inputs.length}\\D{0,8}passed`));
  return seconds;
}
