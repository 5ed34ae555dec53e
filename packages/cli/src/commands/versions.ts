import { paginate } from "@flipgate/client";
import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { currentBranch } from "../revision/index.ts";
import { showTable } from "../table.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, required, withDataset } from "../workspace.ts";

async function list(options: ProjectOptions & { limit: number }): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const name = required(config, "dataset");
  const versions = await paginate((query) => client.listVersions({ project, name, query }), options.limit);
  showTable(options, versions, {
    Version: (item) => item.version,
    Created: (item) => item.created_at,
    Hash: (item) => item.hash.slice(0, 12),
    Cases: (item) => item.case_count,
    Drafts: (item) => item.draft_count,
    Categories: (item) => item.categories.length,
  });
}

async function diff(
  version: string,
  other: string,
  options: ProjectOptions & { branch?: string },
): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const query = { branch: currentBranch(config.dir, options) };
  const changes = await client.diffVersions({
    project,
    name: required(config, "dataset"),
    version,
    other,
    query,
  });
  const { from, to, added, removed, edited, unchanged } = changes;
  const lines = [
    `${from.name} version ${from.version} to ${to.version}: ${added.length} added, ${removed.length} removed, ${edited.length} edited, ${unchanged} unchanged`,
    ...added.map(({ id, category }) => `+ ${id} (${category})`),
    ...removed.map(({ id, category }) => `- ${id} (${category})`),
    ...edited.map(({ id, category, fields }) => `~ ${id} (${category}): ${fields.join(", ")}`),
  ];
  show(options, changes, lines.join("\n"));
}

export function define(command: Command): void {
  withDataset(command.command("list", { isDefault: true }))
    .description("List versions, newest first")
    .option("--limit <n>", "how many to list", integer(1), 20)
    .action(list);
  withDataset(command.command("diff"))
    .description("List the cases added, removed and edited between two versions")
    .argument("<from>", "a number or a hash")
    .argument("[to]", "a number or a hash", "latest")
    .option("--branch <name>", "whose latest version (default: from the CI or git)")
    .action(diff);
}
