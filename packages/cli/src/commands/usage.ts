import type { Command } from "commander";
import { connect } from "../connection.ts";
import { showUsage } from "../quotas.ts";
import { withJson } from "../workspace.ts";

export function define(command: Command): void {
  withJson(command).action(async (options: { json?: boolean }) =>
    showUsage(options, await connect().getUsage()),
  );
}
