import type { NamedTarget } from "@flipgate/schema";
import type { Command } from "commander";
import { CONFIG_FILE } from "../config.ts";
import { projectSettings } from "../settings.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withProject(command).action(async (options: ProjectOptions) => {
    const { client, project, config } = await openWorkspace({ config: CONFIG_FILE, ...options });
    const settings = await client.putProject({ project, body: projectSettings(config) });
    const targets: NamedTarget[] = [];
    for (const [name, body] of Object.entries(config.targets ?? {})) {
      targets.push(await client.putTarget({ project, name, body }));
    }
    const applied = [`the project ${project}`, ...targets.map(({ name }) => `the target ${name}`)];
    show(options, { project: settings, targets }, `Applied ${config.file} to ${applied.join(", ")}.`);
  });
}
