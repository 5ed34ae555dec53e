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
  withOperator(command.command("recover <slug>"))
    .description("Print a new owner's key, as the operator, for a team that has lost its last one")
    .requiredOption("--reason <text>", "why, for the team's log")
    .action(async (slug: string, options: OperatorOptions & { reason: string }) => {
      const operator = await connectOperator(options);
      const created = await operator.recoverTeam({ slug, body: { reason: options.reason } });
      warn(`Created ${created.id}, which is shown this once. Use it to revoke the key that was lost.`);
      show(options, created, created.key);
    });
  defineQuota(command.command("quota <slug>"));
}
