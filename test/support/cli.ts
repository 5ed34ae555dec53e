import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  stdin?: string;
  /** A build other than dist/. */
  dist?: string;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningCli {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  done: Promise<CliResult>;
}

/** Starts the built CLI, without the settings of whoever runs the tests or of their CI. */
export function spawnCli(
  args: string[],
  { cwd, env, stdin, dist = join(ROOT, "dist") }: CliOptions = {},
): RunningCli {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(FLIPGATE|GIT|CI)/.test(name));
  const child = spawn(process.execPath, [join(dist, "flipgate.js"), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  child.stdin.on("error", () => {}).end(stdin);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return { child, output, done: once(child, "close").then(([code]) => ({ code, ...output })) };
}

export function runCli(args: string[], options?: CliOptions): Promise<CliResult> {
  return spawnCli(args, options).done;
}
