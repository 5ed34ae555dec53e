import { shellWord } from "@flipgate/schema/wording";
import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { ownCommand } from "../invocation.ts";
import { DEFAULT_DATA } from "../server/credentials.ts";
import { type Server, startServer } from "../server/index.ts";
import { createLocalTeam, localKeyFile, signInLink } from "../server/local-team.ts";
import { print } from "../terminal.ts";

/** With the operator's token in the environment, no credential is written down, so no team is made. */
async function firstSteps(server: Server): Promise<string> {
  const url = `  export FLIPGATE_URL=${server.url}`;
  const create = `${ownCommand()} team create my-team`;
  if (process.env.FLIPGATE_ADMIN_TOKEN)
    return `Create a team and its key in another terminal:\n${url}\n  export FLIPGATE_KEY=$(${create})`;
  await createLocalTeam(server);
  return `Made the team "local". To act as it in another terminal:
${url}
  export FLIPGATE_KEY=$(cat ${shellWord(localKeyFile(server))})
For another team: ${create} --data ${shellWord(server.data)}`;
}

async function dashboard(server: Server): Promise<string> {
  const link = await signInLink(server);
  const open = `\`${ownCommand()} open\``;
  if (!link) return `The dashboard is at the same address. ${open} prints a link that signs you in.`;
  return `Sign in to the dashboard as "${link.slug}", once, within ten minutes (${open} makes another link):\n  ${link.url}`;
}

export function define(command: Command): void {
  command
    .option("--port <port>", "the port on 127.0.0.1; 0 takes a free one", integer(0, 65_535), 8787)
    .option("--data <dir>", "the folder that holds all state", DEFAULT_DATA)
    .option("--verbose", "also log failed requests and the start and end of runs, as JSON lines")
    .action(async (options: { port: number; data: string; verbose?: boolean }) => {
      const server = await startServer(options);
      print(`Flipgate is listening on ${server.url}, with its data in ${server.data}`);
      if (server.firstStart) print(`\n${await firstSteps(server)}`);
      print(`\n${await dashboard(server)}`);
    });
}
