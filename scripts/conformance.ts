// Runs the checks against reference data: `pnpm run conformance DIR [vitest's filters]`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const [folder, ...filters] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error("Usage: pnpm run conformance DIR, where DIR is the folder of reference data");
  process.exit(2);
}

const vitest = ["node_modules/vitest/vitest.mjs", "run", "--project", "conformance", ...filters];
const { status } = spawnSync(process.execPath, vitest, {
  stdio: "inherit",
  env: { ...process.env, FLIPGATE_REFERENCE_DATA: resolve(folder) },
});
process.exit(status ?? 1);
