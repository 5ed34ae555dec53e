import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Client } from "@flipgate/client";
import type { Command } from "commander";
import { connect } from "./connection.ts";
import { ADMIN_TOKEN_FILE, DEFAULT_DATA } from "./server/credentials.ts";
import { withJson } from "./workspace.ts";

export interface OperatorOptions {
  data?: string;
  json?: boolean;
}

export function withOperator(command: Command): Command {
  return withJson(command).option(
    "--data <dir>",
    "take the operator's token from this folder of `flipgate serve`",
  );
}

export async function connectOperator({ data }: OperatorOptions): Promise<Client> {
  if (!data && process.env.FLIPGATE_ADMIN_TOKEN) return connect(process.env.FLIPGATE_ADMIN_TOKEN);
  const file = join(data ?? DEFAULT_DATA, ADMIN_TOKEN_FILE);
  const token = await readFile(file, "utf8").catch(() => {
    throw new Error(
      `Cannot read ${file}. Set FLIPGATE_ADMIN_TOKEN, or name the server's folder with --data.`,
    );
  });
  return connect(token.trim());
}
