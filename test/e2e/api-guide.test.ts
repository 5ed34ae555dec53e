import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";
import { codeBlock, sharedServer, startModel, tempFolder } from "../support/index.ts";

test("the API guide's commands, then the README's curl line, gate as written", async () => {
  const model = await startModel(() => "The same answer every time.");
  const cwd = tempFolder();
  cpSync(join(ROOT, "cases"), join(cwd, "cases"), { recursive: true });
  const { url, adminToken } = sharedServer();
  const env = {
    PATH: process.env.PATH,
    FLIPGATE_URL: url,
    FLIPGATE_ADMIN_TOKEN: adminToken,
    PIPELINE_URL: model.url,
  };
  const script = codeBlock("docs/api.md", "/v1/teams") + codeBlock("README.md", "/gate");
  const { stdout } = await promisify(execFile)("sh", ["-ec", script], { cwd, env });
  expect(stdout.match(/Flipgate: pass/gi)).toHaveLength(2);
});
