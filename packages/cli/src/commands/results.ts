import type { Command } from "commander";
import { saveAnswer } from "../save.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withProject(command)
    .argument("<run>")
    .option("-o, --output <file>", "save them instead of printing them")
    .action(async (id: string, options: ProjectOptions & { output?: string }) => {
      const { client, project } = await openWorkspace(options);
      await saveAnswer(await client.getResults({ project, id }), options.output);
    });
}
