import { paginate } from "@flipgate/client";
import type { Command } from "commander";
import { type ListOptions, withListing } from "../listing.ts";
import { showTable } from "../table.ts";
import { openWorkspace } from "../workspace.ts";

export function define(command: Command): void {
  withListing(command).action(async (options: ListOptions) => {
    const { client, project } = await openWorkspace(options);
    const { dataset, branch, pipeline, limit } = options;
    const runs = await paginate(
      (page) => client.listRuns({ project, query: { ...page, dataset, branch, pipeline } }),
      limit,
    );
    showTable(options, runs, {
      Run: (run) => run.id,
      Created: (run) => run.created_at,
      Dataset: (run) => `${run.dataset.name} v${run.dataset.version}`,
      Branch: (run) => run.branch,
      Commit: (run) => run.commit?.slice(0, 8),
      Result: (run) => (run.status === "finished" ? run.verdict : run.status),
      Passed: (run) => `${run.totals.passed}/${run.totals.cases}`,
      Errors: (run) => run.totals.errors,
    });
  });
}
