import { REPORT_TYPES } from "@flipgate/schema";
import { type Command, Option } from "commander";
import { saveAnswer } from "../save.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withProject(command)
    .argument("<run>")
    .addOption(
      new Option("--format <format>", "xml is JUnit")
        .choices(Object.keys(REPORT_TYPES))
        .default("txt")
        .conflicts("json"),
    )
    .option("-o, --output <file>", "save it instead of printing it")
    .action(async (id: string, options: ProjectOptions & { format: string; output?: string }) => {
      const { client, project } = await openWorkspace(options);
      const format = options.json ? "json" : options.format;
      await saveAnswer(await client.getReport({ project, id, format }), options.output);
    });
}
