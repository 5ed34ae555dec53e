import { text } from "node:stream/consumers";
import { paginate } from "@flipgate/client";
import password from "@inquirer/password";
import type { Command } from "commander";
import { list } from "../arguments.ts";
import { connect } from "../connection.ts";
import { showTable } from "../table.ts";
import { show } from "../terminal.ts";
import { withJson } from "../workspace.ts";

interface Options {
  origin: string[];
  fromEnv?: string;
  json?: boolean;
}

/** Never an argument, which the shell's history and the list of processes would keep. */
async function readValue({ fromEnv }: Options): Promise<string> {
  if (fromEnv) return process.env[fromEnv] ?? "";
  return process.stdin.isTTY
    ? password({ message: "Value:" }, { output: process.stderr })
    : text(process.stdin);
}

async function set(name: string, options: Options): Promise<void> {
  const client = connect();
  const value = (await readValue(options)).trim();
  if (!value)
    throw new Error("The value is empty. Pipe it in, or name a variable that is set with --from-env.");
  const secret = await client.putSecret({ name, body: { value, origins: options.origin } });
  show(options, secret, `Stored ${name}, to be sent only to ${secret.origins.join(", ")}.`);
}

export function define(command: Command): void {
  withJson(command.command("set <name>"))
    .description("Store a secret, read from stdin or from an environment variable")
    .requiredOption("--origin <url>", "where it may be sent; repeat for several", list)
    .option("--from-env <variable>", "the variable that holds the value")
    .action(set);
  withJson(command.command("list"))
    .description("List secrets, without their values")
    .action(async (options: Options) => {
      showTable(options, await paginate((query) => connect().listSecrets({ query })), {
        Name: (secret) => secret.name,
        Origins: (secret) => secret.origins.join(", "),
        Updated: (secret) => secret.updated_at,
      });
    });
  withJson(command.command("delete <name>"))
    .description("Delete a secret")
    .action(async (name: string, options: Options) => {
      show(options, await connect().deleteSecret({ name }), `Deleted ${name}.`);
    });
}
