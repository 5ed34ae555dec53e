import { paginate } from "@flipgate/client";
import type { Member } from "@flipgate/schema";
import { type Command, Option } from "commander";
import { connect } from "../connection.ts";
import { PRIVILEGE_COLUMNS, type PrivilegeOptions, readPrivileges, withPrivileges } from "../privileges.ts";
import { showTable } from "../table.ts";
import { show } from "../terminal.ts";
import { withJson } from "../workspace.ts";

async function set(name: string, options: PrivilegeOptions): Promise<void> {
  const member = await connect().putMember({ name, body: readPrivileges(options) });
  const { Role, Projects } = PRIVILEGE_COLUMNS;
  show(options, member, `${name} has the role ${Role(member)}. Projects: ${Projects(member)}.`);
}

export function define(command: Command): void {
  withPrivileges(withJson(command.command("set <name>").alias("add")))
    .description("Add a member, or change what a member and their keys may do")
    .option("--no-grant", "take away every grant")
    .addOption(new Option("--all-projects", "lift the limit to some projects").conflicts("project"))
    .action(set);
  withJson(command.command("list"))
    .description("List members")
    .action(async (options: PrivilegeOptions) => {
      const members = await paginate((query) => connect().listMembers({ query }));
      showTable<Member>(options, members, { Name: (member) => member.name, ...PRIVILEGE_COLUMNS });
    });
  withJson(command.command("remove <name>"))
    .description("Remove a member and revoke their keys")
    .action(async (name: string, options: PrivilegeOptions) => {
      show(options, await connect().deleteMember({ name }), `Removed ${name}, and revoked their keys.`);
    });
}
