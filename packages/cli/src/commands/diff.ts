import { renderDiff } from "@flipgate/reports";
import type { Command } from "commander";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withProject(command)
    .argument("<before>", "a run")
    .argument("<after>", "the run to compare with it")
    .action(async (id: string, other: string, options: ProjectOptions) => {
      const { client, project } = await openWorkspace(options);
      const diff = await client.diffRuns({ project, id, other });
      show(options, diff, renderDiff(diff));
    });
}
