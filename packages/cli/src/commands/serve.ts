import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { ownCommand, shellWord } from "../invocation.ts";
import { DEFAULT_DATA } from "../server/credentials.ts";
import { type Server, startServer } from "../server/index.ts";
import { print } from "../terminal.ts";

function firstSteps({ url, data }: Server): string {
  const token = process.env.FLIPGATE_ADMIN_TOKEN ? "" : ` --data ${shellWord(data)}`;
  return [
    "Create a team and its key in another terminal:",
    `  export FLIPGATE_URL=${url}`,
    `  export FLIPGATE_KEY=$(${ownCommand()} team create my-team${token})`,
  ].join("\n");
}

export function define(command: Command): void {
  command
    .option("--port <port>", "the port on 127.0.0.1; 0 takes a free one", integer(0, 65_535), 8787)
    .option("--data <dir>", "the folder that holds all state", DEFAULT_DATA)
    .action(async (options: { port: number; data: string }) => {
      const server = await startServer(options);
      print(`Flipgate is listening on ${server.url}, with its data in ${server.data}`);
      if (server.firstStart) print(`\n${firstSteps(server)}`);
    });
}
