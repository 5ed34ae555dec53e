import type { Command } from "commander";
import { connectOperator, type OperatorOptions, withOperator } from "../operator.ts";
import { defineQuota } from "../quotas.ts";
import { show, warn } from "../terminal.ts";

export function define(command: Command): void {
  withOperator(command.command("create <slug>"))
    .description("Create a team, as the operator, and print its owner's key")
    .action(async (slug: string, options: OperatorOptions) => {
      const team = await (await connectOperator(options)).createTeam({ body: { slug } });
      warn(`Created the team ${team.slug}. Its key is shown this once; set it as FLIPGATE_KEY.`);
      show(options, team, team.key);
    });
  defineQuota(command.command("quota <slug>"));
}
