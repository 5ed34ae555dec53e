import { runPagePath } from "@flipgate/schema";
import type { Command } from "commander";
import { loadConfig } from "../config.ts";
import { connect } from "../connection.ts";
import { show, warn } from "../terminal.ts";
import { type ProjectOptions, required, withProject } from "../workspace.ts";

/** Without a project, the dashboard lists them. */
async function pageOf(id: string | undefined, options: ProjectOptions): Promise<string | undefined> {
  const config = await loadConfig(options.config);
  if (!id)
    return options.project && `/projects/${(await connect().getProject({ project: options.project })).name}`;
  const project = options.project ?? required(config, "project");
  return runPagePath(await connect().getRun({ project, id }));
}

export function define(command: Command): void {
  withProject(command)
    .argument("[run]")
    .action(async (id: string | undefined, options: ProjectOptions) => {
      const link = await connect().createSignInLink({ body: { next: await pageOf(id, options) } });
      warn("This link signs one browser in as your key. It works once, within ten minutes.");
      show(options, link, link.url);
    });
}
