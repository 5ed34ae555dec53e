import type { Command } from "commander";
import { pushCases } from "../push-cases.ts";
import { currentBranch } from "../revision/index.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withDataset } from "../workspace.ts";

export function define(command: Command): void {
  withDataset(command)
    .argument("[cases...]", "files, folders or globs (default: `cases` in flipgate.yaml)")
    .option("--branch <name>", "the branch (default: from the CI or git)")
    .action(async (cases: string[], options: ProjectOptions & { branch?: string }) => {
      const workspace = await openWorkspace(options);
      const branch = currentBranch(workspace.config.dir, options);
      if (cases.length > 0) Object.assign(workspace.config, { cases, dir: process.cwd() });
      const upload = await pushCases(workspace, branch);
      const { name, version, hash, case_count } = upload;
      show(
        options,
        upload,
        `${name} version ${version} on ${upload.branch} (cases: ${case_count}, hash: ${hash})`,
      );
    });
}
