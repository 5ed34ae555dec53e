import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Label, Name, validate } from "@flipgate/schema";
import { type Command, Option } from "commander";
import { CONFIG_FILE, loadConfig } from "../config.ts";
import { CI_FILES, checkName, type NewFile, starterFiles } from "../init/files.ts";
import { findRepository, folderName } from "../init/repository.ts";
import { ownCommand } from "../invocation.ts";
import { print } from "../terminal.ts";

interface Options {
  ci: keyof typeof CI_FILES;
  project?: string;
  defaultBranch?: string;
}

function create({ path, content, ifPresent }: NewFile): string {
  if (lstatSync(path, { throwIfNoEntry: false })) {
    return `Kept     ${path}, which is already there${ifPresent ? `: ${ifPresent}` : ""}`;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: "wx" });
  return `Created  ${path}`;
}

function nextSteps(project: string, defaultBranch: string): string {
  const flipgate = ownCommand();
  const connect = `Start a server in another terminal, in this folder:
  ${flipgate} serve

Use the key that it makes:
  export FLIPGATE_URL=http://127.0.0.1:8787
  export FLIPGATE_KEY=$(cat .flipgate/local-key)

`;
  return `${process.env.FLIPGATE_URL && process.env.FLIPGATE_KEY ? "" : connect}On ${defaultBranch}, record a baseline. Then gate any change against it:
  ${flipgate} run --approve "First baseline"
  ${flipgate} run

For CI, set FLIPGATE_URL (a server that it can reach), FLIPGATE_PACKAGE (your git URL or tarball of Flipgate), and
the secret FLIPGATE_KEY. Give CI a key of its own, which cannot approve or change settings:
  ${flipgate} key create ci --role ci --project ${project}`;
}

async function init(options: Options): Promise<void> {
  const config = await loadConfig();
  const project = validate(Name, options.project ?? config.project ?? folderName(), "--project");
  const found = findRepository();
  const branch = options.defaultBranch ?? config.default_branch ?? found.defaultBranch;
  const repository = { ...found, defaultBranch: validate(Label, branch, "--default-branch") };
  // Starter cases would join the dataset of a team that already has its own.
  const starter = starterFiles(project, repository).slice(0, existsSync(CONFIG_FILE) ? 1 : undefined);
  const files = [...starter, ...CI_FILES[options.ci](checkName(project, repository), repository)];
  for (const file of files) print(create(file));
  print(`\n${nextSteps(project, repository.defaultBranch)}`);
}

export function define(command: Command): void {
  command
    .addOption(
      new Option("--ci <system>", "the CI to write for").choices(Object.keys(CI_FILES)).default("github"),
    )
    .option("--project <name>", "the project (default: this folder's name)")
    .option("--default-branch <name>", "the branch that changes merge into (default: from git)")
    .action(init);
}
