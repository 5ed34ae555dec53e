import type { Command } from "commander";
import { integer } from "./arguments.ts";
import { type ProjectOptions, withProject } from "./workspace.ts";

export interface ListOptions extends ProjectOptions {
  branch?: string;
  pipeline?: string;
  limit: number;
}

/** The filters of a project's history. */
export function withListing(command: Command): Command {
  return withProject(command)
    .option("--dataset <name>", "only this dataset")
    .option("--branch <name>", "only this branch")
    .option("--pipeline <name>", "only this pipeline")
    .option("--limit <n>", "how many to list", integer(1), 20);
}
