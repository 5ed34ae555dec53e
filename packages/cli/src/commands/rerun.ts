import type { Command } from "commander";
import { type SourceOptions, withLocalPipeline } from "../pipelines/source.ts";
import { clearReports, conclude, type ReportOptions, withReports } from "../runs/conclude.ts";
import { followRun } from "../runs/follow.ts";
import { pipelineFor } from "../runs/resume.ts";
import { warn } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withReports(withLocalPipeline(withProject(command)))
    .argument("<run>")
    .action(async (id: string, options: ProjectOptions & SourceOptions & ReportOptions) => {
      clearReports(options);
      const workspace = await openWorkspace(options);
      const { client, project } = workspace;
      const startPipeline = pipelineFor(workspace, await client.getRun({ project, id }), options);
      const child = await client.rerunErrors({ project, id });
      warn(`Started run ${child.id}.`);
      await conclude(workspace, await followRun(workspace, child.id, startPipeline), options);
    });
}
