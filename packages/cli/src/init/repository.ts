import { basename } from "node:path";
import { git } from "../revision/index.ts";

/** Where `init` was run. Outside git, the folder is taken for the repository that it will become. */
export interface Repository {
  /** From the working folder to the root, such as `../../`; empty at the root. */
  root: string;
  /** From the root to the working folder, such as `apps/bot/`; empty at the root. */
  prefix: string;
  defaultBranch: string;
}

export function findRepository(): Repository {
  const ask = (...args: string[]) => git(".", ...args).out;
  return {
    root: ask("rev-parse", "--show-cdup") ?? "",
    prefix: ask("rev-parse", "--show-prefix") ?? "",
    defaultBranch:
      ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace("origin/", "") ||
      ["main", "master"].find((name) => ask("rev-parse", "--verify", `refs/heads/${name}`)) ||
      ask("branch", "--show-current") ||
      "main",
  };
}

/** The folder's name, made fit to name a project. */
export function folderName(): string {
  const name = basename(process.cwd()).replace(/[^\w.-]+/g, "-");
  return name.replace(/^[_.-]+/, "").slice(0, 64) || "assistant";
}
