import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { connect } from "../connection.ts";
import { ADMIN_TOKEN_FILE, DEFAULT_DATA } from "../server/credentials.ts";
import { show, warn } from "../terminal.ts";
import { withJson } from "../workspace.ts";

async function adminToken(data: string | undefined): Promise<string> {
  if (!data && process.env.FLIPGATE_ADMIN_TOKEN) return process.env.FLIPGATE_ADMIN_TOKEN;
  const file = join(data ?? DEFAULT_DATA, ADMIN_TOKEN_FILE);
  const token = await readFile(file, "utf8").catch(() => {
    throw new Error(
      `Cannot read ${file}. Set FLIPGATE_ADMIN_TOKEN, or name the server's folder with --data.`,
    );
  });
  return token.trim();
}

export function define(command: Command): void {
  withJson(command.command("create <slug>"))
    .description("Create a team, as the operator, and print its owner's key")
    .option("--data <dir>", "take the operator's token from this folder of `flipgate serve`")
    .action(async (slug: string, options: { data?: string; json?: boolean }) => {
      const team = await connect(await adminToken(options.data)).createTeam({ body: { slug } });
      warn(`Created the team ${team.slug}. Its key is shown this once; set it as FLIPGATE_KEY.`);
      show(options, team, team.key);
    });
}
