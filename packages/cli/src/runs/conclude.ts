import { type Run, VERDICT_EXIT } from "@flipgate/schema";
import type { Command } from "commander";
import { createFile, saveAnswer } from "../save.ts";
import { print } from "../terminal.ts";
import type { Workspace } from "../workspace.ts";

const FILE_FORMATS = [
  ["markdown", "md"],
  ["junit", "xml"],
  ["html", "html"],
] as const;

export interface ReportOptions {
  json?: boolean;
  markdown?: string;
  junit?: string;
  html?: string;
}

export function withReports(command: Command): Command {
  return command
    .option("--markdown <file>", "save the report for a pull request")
    .option("--junit <file>", "save the report as JUnit XML")
    .option("--html <file>", "save the report as one page");
}

/** Finds a bad path before any call is paid for, and leaves no earlier run's report to be mistaken for this one's. */
export function clearReports(options: ReportOptions): void {
  for (const [flag] of FILE_FORMATS) if (options[flag]) createFile(options[flag]);
}

/** Saves and prints an ended run's reports, and sets the exit code from its verdict. */
export async function conclude(
  { client, project }: Workspace,
  run: Run,
  options: ReportOptions,
): Promise<void> {
  const report = (format: string): Promise<Response> => client.getReport({ project, id: run.id, format });
  for (const [flag, format] of FILE_FORMATS) {
    if (options[flag]) await saveAnswer(await report(format), options[flag]);
  }
  print(options.json ? JSON.stringify(run, null, 2) : await (await report("txt")).text());
  process.exitCode = VERDICT_EXIT[run.verdict ?? "inconclusive"];
}
