import type { Command } from "commander";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withProject(command)
    .argument("<run>")
    .action(async (id: string, options: ProjectOptions) => {
      const { client, project } = await openWorkspace(options);
      const run = await client.cancelRun({ project, id, retries: 3 });
      show(options, run, `Run ${run.id} is ${run.status}.`);
    });
}
