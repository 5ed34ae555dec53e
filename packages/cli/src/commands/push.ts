import type { Command } from "commander";
import { type CaseOptions, chooseCases, withCaseFiles } from "../case-options.ts";
import { pushCases } from "../push-cases.ts";
import { currentBranch } from "../revision/index.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withDataset } from "../workspace.ts";

export function define(command: Command): void {
  withCaseFiles(withDataset(command))
    .option("--branch <name>", "the branch (default: from the CI or git)")
    .action(async (cases: string[], options: ProjectOptions & CaseOptions & { branch?: string }) => {
      const workspace = await openWorkspace(options);
      const branch = currentBranch(workspace.config.dir, options);
      const upload = await pushCases(
        { ...workspace, config: chooseCases(workspace.config, cases, options) },
        branch,
      );
      const { name, version, hash, case_count } = upload;
      show(
        options,
        upload,
        `${name} version ${version} on ${upload.branch} (cases: ${case_count}, hash: ${hash})`,
      );
    });
}
