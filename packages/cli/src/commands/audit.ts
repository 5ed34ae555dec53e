import { countCategories } from "@flipgate/curation/log";
import { type Audit, type Finding, VERDICT_EXIT } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import type { Command } from "commander";
import { pipelineOf } from "../config.ts";
import { type LogOptions, openLogs, withLogFields } from "../curation/log.ts";
import { currentBranch } from "../revision/index.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, required, withDataset } from "../workspace.ts";

interface Options extends ProjectOptions, LogOptions {
  version?: string;
  branch?: string;
  pipeline?: string;
  log?: string[];
  strict?: boolean;
}

const SHOWN = 10;

function firstOf(lines: string[], total: number): string[] {
  return total > SHOWN ? [...lines.slice(0, SHOWN), `and ${total - SHOWN} more`] : lines;
}

function describeFinding({ code, count, message, items }: Finding): string {
  const lines = firstOf(
    items.map(({ name, detail }) => `${name}: ${detail}`),
    count,
  );
  return [`${code} (${count}): ${message}`, ...lines].join("\n  ");
}

function describe({
  dataset,
  case_count,
  draft_count,
  coverage,
  mix,
  runs_considered,
  findings,
}: Audit): string {
  const covered = Object.entries(coverage).map(([by, shares]) => {
    const parts = shares.map(({ name, cases, share }) => `${name} ${cases} (${percent(share)})`);
    return `By ${by}: ${firstOf(parts, parts.length).join(", ")}`;
  });
  const overview = [
    `${dataset.name} version ${dataset.version}: ${case_count} cases, ${draft_count} of them drafts, and ${runs_considered} stored runs`,
    ...covered,
    ...(mix ? [`${percent(mix.distance)} of the cases would have to change category to match the log.`] : []),
  ];
  return [
    overview.join("\n"),
    ...(findings.length > 0 ? findings.map(describeFinding) : ["No findings."]),
  ].join("\n\n");
}

export function define(command: Command): void {
  withLogFields(withDataset(command))
    .option("--version <version>", "a version's number or hash (default: the branch's latest)")
    .option("--branch <name>", "the branch (default: from the CI or git)")
    .option("--pipeline <name>", "the pipeline whose runs show what is too easy")
    .option("--log <files...>", "request logs to compare the category mix with; only their counts are sent")
    .option("--strict", "exit with 1 if there is any finding")
    .action(async (options: Options) => {
      const { client, project, config } = await openWorkspace(options);
      const body = {
        version: options.version,
        branch: currentBranch(config.dir, options),
        pipeline: options.pipeline ?? pipelineOf(config),
        log: options.log && (await countCategories(openLogs(options.log, options)())),
      };
      const audit = await client.auditDataset({ project, name: required(config, "dataset"), body });
      show(options, audit, describe(audit));
      if (options.strict && audit.findings.length > 0) process.exitCode = VERDICT_EXIT.fail;
    });
}
