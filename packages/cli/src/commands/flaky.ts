import { paginate } from "@flipgate/client";
import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { pipelineOf } from "../config.ts";
import type { ListOptions } from "../listing.ts";
import { showTable } from "../table.ts";
import { openWorkspace, required, withDataset } from "../workspace.ts";

async function flaky(case_id: string | undefined, options: ListOptions): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const dataset = { project, name: required(config, "dataset") };
  const pipeline = options.pipeline ?? pipelineOf(config);
  if (case_id) {
    const history = await paginate(
      (page) => client.getCaseHistory({ ...dataset, query: { ...page, pipeline, case_id } }),
      options.limit,
    );
    return showTable(options, history, {
      Run: (item) => item.run,
      Created: (item) => item.created_at,
      Branch: (item) => item.branch,
      Passed: (item) => item.passed,
      Failed: (item) => item.failed,
      Errors: (item) => item.errors,
    });
  }
  const cases = await paginate(
    (page) => client.listFlakiness({ ...dataset, query: { ...page, pipeline } }),
    options.limit,
  );
  showTable(options, cases, {
    Case: (item) => item.case_id,
    "Flaky runs": (item) => item.flaky_runs,
    "Broken runs": (item) => item.broken_runs,
    "Last run": (item) => item.last_run,
    "Last seen": (item) => item.last_seen_at,
  });
}

export function define(command: Command): void {
  withDataset(command)
    .argument("[case]", "show this case's trials, run by run")
    .option("--pipeline <name>", "the pipeline")
    .option("--limit <n>", "how many to list", integer(1), 50)
    .action(flaky);
}
