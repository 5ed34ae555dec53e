import type { Command } from "commander";
import { chosenFormat, type OutputOptions, saveCases, withCaseOutput } from "../case-output.ts";
import { currentBranch } from "../revision/index.ts";
import { openWorkspace, type ProjectOptions, required, withDataset } from "../workspace.ts";

export function define(command: Command): void {
  withCaseOutput(withDataset(command))
    .argument("[version]", "a number or a hash", "latest")
    .option("--branch <name>", "whose latest version (default: from the CI or git)")
    .action(async (version: string, options: ProjectOptions & OutputOptions & { branch?: string }) => {
      const format = chosenFormat(options);
      const { client, project, config } = await openWorkspace(options);
      const query = { branch: currentBranch(config.dir, options) };
      const { body } = await client.exportCases({
        project,
        name: required(config, "dataset"),
        version,
        format,
        query,
      });
      if (body) await saveCases(body, options);
    });
}
