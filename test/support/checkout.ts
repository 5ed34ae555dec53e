import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { CliResult } from "./cli.ts";
import { tempFolder } from "./folder.ts";

export interface Checkout {
  cwd: string;
  git(...args: string[]): string;
  /** Commits everything, and gives the commit's id. */
  commit(): string;
  /** Runs a script as a CI step would, with only the given variables. */
  shell(script: string, env?: Record<string, string>): Promise<CliResult>;
}

export function newCheckout(files: Record<string, unknown> = {}, branch = "main"): Checkout {
  const cwd = tempFolder(files);
  const bare = { PATH: process.env.PATH, HOME: tempFolder() };
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd, env: bare, encoding: "utf8", stdio: "pipe" }).trim();
  git("init", "--initial-branch", branch);
  return {
    cwd,
    git,
    commit() {
      git("add", "--all");
      git("commit", "--allow-empty", "--message", "Change");
      return git("rev-parse", "HEAD");
    },
    async shell(script, env) {
      const child = spawn("bash", ["-eo", "pipefail", "-c", script], {
        cwd,
        env: { ...bare, ...env },
        stdio: ["ignore", "pipe", "pipe"],
      });
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      return { code, stdout, stderr };
    },
  };
}
