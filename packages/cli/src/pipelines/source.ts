import { resolve } from "node:path";
import { HttpTarget, HttpUrl, LIMITS, type Target, validate } from "@flipgate/schema";
import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { type Config, SOURCES } from "../config.ts";
import { ExecPipeline } from "./exec.ts";
import { httpPipeline } from "./http.ts";
import type { Pipeline } from "./pipeline.ts";

export interface SourceOptions {
  target?: string;
  outputs?: string;
  exec?: string;
  local?: string;
  concurrency?: number;
  timeoutMs?: number;
}

/** Where a run's answers come from. Exactly one field is set. */
export interface AnswerSource {
  target?: string | Target;
  outputs?: string;
  startPipeline?: () => Pipeline;
}

export function withLocalPipeline(command: Command): Command {
  return command
    .option("--exec <command>", "answer with a process that reads and writes JSON lines")
    .option("--local <url>", "answer with a server that only this machine can reach")
    .option(
      "--concurrency <n>",
      "questions at once (default: 1 for --exec, 16 for --local)",
      integer(1, LIMITS.concurrency),
    )
    .option(
      "--timeout-ms <ms>",
      "how long --exec or --local may take to reply (default: 120000)",
      integer(10, 600_000),
    );
}

/** The source that the flags name, or else the file's. Paths are relative to wherever they were written. */
export function chooseSource(config: Config, options: SourceOptions): AnswerSource {
  const flags = SOURCES.filter((key) => options[key] !== undefined);
  if (flags.length > 1) throw new Error(`Give only one of ${flags.map((key) => `--${key}`).join(", ")}.`);
  const { target, outputs, exec, local, dir } =
    flags.length > 0 ? { ...options, dir: process.cwd() } : config;
  const limits = {
    concurrency: options.concurrency ?? config.concurrency,
    timeoutMs: HttpTarget.shape.timeout_ms.parse(options.timeoutMs ?? config.timeout_ms),
  };
  if (exec) return { startPipeline: () => new ExecPipeline(exec, dir, limits) };
  if (local) {
    const url = validate(HttpUrl, local, "--local");
    return { startPipeline: () => httpPipeline(url, limits) };
  }
  if (outputs) return { outputs: resolve(dir, outputs) };
  if (!target) {
    throw new Error(
      `Say where answers come from: one of ${SOURCES.join(", ")}, as a flag or in ${config.file}.`,
    );
  }
  if (options.concurrency || options.timeoutMs) {
    throw new Error("--concurrency and --timeout-ms are for --exec and --local. A target has its own.");
  }
  return { target };
}
