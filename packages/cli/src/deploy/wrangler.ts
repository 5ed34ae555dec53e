import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { experimental_readRawConfig } from "wrangler";
import { packaged } from "../paths.ts";

export interface Wrangler {
  /** The name of the D1 database. */
  database: string;
  queues: string[];
  /** Where wrangler writes a JSON line about each thing that it has done. */
  outputFile: string;
  /** Runs a command, whose output goes to stderr. */
  run(...args: string[]): Promise<void>;
  /** Runs a command and gives its output. If it fails, the error holds what it said. */
  read(...args: string[]): Promise<string>;
}

const BIN = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin",
  "wrangler.js",
);

/** Points wrangler.toml at the built files, in a folder of its own, since wrangler writes beside its settings. */
export async function openWrangler(folder: string): Promise<Wrangler> {
  const { rawConfig } = experimental_readRawConfig({ config: packaged("wrangler.toml") });
  const [database] = rawConfig.d1_databases ?? [];
  const config = join(folder, "wrangler.json");
  const built = {
    main: packaged("worker", "index.js"),
    no_bundle: true,
    assets: { ...rawConfig.assets, directory: packaged("dashboard") },
    d1_databases: [{ ...database, migrations_dir: packaged("migrations") }],
  };
  await writeFile(config, JSON.stringify({ ...rawConfig, ...built }));

  const outputFile = join(folder, "output.jsonl");
  const env = {
    ...process.env,
    WRANGLER_OUTPUT_FILE_PATH: outputFile,
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  async function call(args: string[], output: "pipe" | 2): Promise<string> {
    const child = spawn(process.execPath, [BIN, ...args, "--config", config], {
      cwd: folder,
      env,
      stdio: ["ignore", output, output],
    });
    const [[code], stdout, stderr] = await Promise.all([
      once(child, "close"),
      child.stdout ? text(child.stdout) : "",
      child.stderr ? text(child.stderr) : "",
    ]);
    if (code !== 0)
      throw new Error(`\`wrangler ${args.slice(0, 2).join(" ")}\` failed.\n${stdout}${stderr}`.trim());
    return stdout;
  }
  return {
    database: database?.database_name ?? "",
    queues: rawConfig.queues?.consumers?.flatMap(({ queue }) => queue ?? []) ?? [],
    outputFile,
    run: async (...args) => void (await call(args, 2)),
    read: (...args) => call(args, "pipe"),
  };
}
