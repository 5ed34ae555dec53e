import { paginate } from "@flipgate/client";
import type { Command } from "commander";
import { integer } from "../arguments.ts";
import { connect } from "../connection.ts";
import { showTable } from "../table.ts";
import { withJson } from "../workspace.ts";

interface Options {
  project?: string;
  actor?: string;
  action?: string;
  limit: number;
  json?: boolean;
}

async function log({ limit, json, ...filter }: Options): Promise<void> {
  const entries = await paginate((page) => connect().listLog({ query: { ...filter, ...page } }), limit);
  showTable({ json }, entries, {
    Time: (entry) => entry.time,
    Actor: (entry) => entry.actor,
    Action: ({ action, status }) => (status === "done" ? action : `${action} (${status})`),
    Project: (entry) => entry.project,
    Details: (entry) => JSON.stringify(entry.details),
  });
}

export function define(command: Command): void {
  withJson(command)
    .option("--project <name>", "only this project")
    .option("--actor <name>", "only this member or key")
    .option("--action <operation>", "only this operation, such as approveBaseline")
    .option("--limit <n>", "how many to list", integer(1), 50)
    .action(log);
}
