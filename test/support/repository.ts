import { execFileSync } from "node:child_process";
import { type CliOptions, type CliResult, runCli } from "./cli.ts";
import { tempFolder, writeFiles } from "./folder.ts";
import type { Team } from "./team.ts";

export interface Repository {
  dir: string;
  git(...args: string[]): string;
  /** Writes the files, commits everything, and gives the commit. */
  commit(files?: Record<string, unknown>): string;
  /** Runs the CLI in the repository, as the team. */
  cli(args: string[], options?: CliOptions): Promise<CliResult>;
}

/** A git repository on `main`, whose first commit holds `files`. */
export function newRepository(files: Record<string, unknown>, team?: Team): Repository {
  const dir = tempFolder();
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args: string[]) =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: dir,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  function commit(changed = {}): string {
    writeFiles(dir, changed);
    git("add", "-A");
    git("commit", "--allow-empty", "-m", "Change");
    return git("rev-parse", "HEAD");
  }
  git("init", "-b", "main");
  commit(files);
  return {
    dir,
    git,
    commit,
    cli: (args, options) => runCli(args, { cwd: dir, ...options, env: { ...team?.env, ...options?.env } }),
  };
}
