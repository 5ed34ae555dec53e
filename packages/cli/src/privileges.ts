import { Grant, KeyRole, MemberSettings, type Privileges, validate } from "@flipgate/schema";
import { type Command, Option } from "commander";
import { list } from "./arguments.ts";

export interface PrivilegeOptions {
  role?: string;
  grant?: string[] | false;
  project?: string[];
  allProjects?: true;
  json?: boolean;
}

export function withPrivileges(command: Command): Command {
  return command
    .addOption(new Option("--role <role>", "what it may do").choices(KeyRole.options))
    .option(
      "--grant <permission>",
      `beyond the role: ${Grant.options.join(", ")}`,
      (text, earlier?: string[] | false) => list(text, earlier || []),
    )
    .option("--project <name>", "only this project; repeat for several", list);
}

export function readPrivileges({ role, grant, project, allProjects }: PrivilegeOptions): MemberSettings {
  const settings = { role, grants: grant === false ? [] : grant, projects: allProjects ? null : project };
  return validate(MemberSettings, settings, "The options");
}

export const PRIVILEGE_COLUMNS = {
  Role: ({ role, grants }: Privileges): string => [role, ...grants].join(" + "),
  Projects: ({ projects }: Privileges): string => projects?.join(", ") ?? "all",
};
