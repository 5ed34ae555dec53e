import { spawnSync } from "node:child_process";
import { LIMITS } from "@flipgate/schema";
import { warn } from "../terminal.ts";
import { type CiRevision, ciRevision } from "./ci.ts";

export interface RevisionOptions {
  branch?: string;
  baseBranch?: string;
  commit?: string;
  ancestors?: string[];
}

export interface Revision extends CiRevision {
  ancestors?: string[];
}

export function git(cwd: string, ...args: string[]): { out?: string; complaint: string } {
  const { status, stdout, stderr } = spawnSync("git", args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  return { out: status === 0 ? stdout.trim() : undefined, complaint: stderr?.trim() ?? "" };
}

function resolveCommit(dir: string, name: string): string | undefined {
  return git(dir, "rev-parse", "--verify", "--end-of-options", `${name}^{commit}`).out;
}

/** No branch means the default one, so a checkout whose branch is unknown must not pass for that. */
function checkedOutBranch(dir: string): string | undefined {
  const { out, complaint } = git(dir, "branch", "--show-current");
  if (out !== undefined) return out || `detached/${resolveCommit(dir, "HEAD")?.slice(0, 12)}`;
  if (complaint && !complaint.includes("not a git repository")) {
    throw new Error(`git cannot name the branch, so pass --branch. It said: ${complaint}`);
  }
}

export function currentBranch(dir: string, options: RevisionOptions): string | undefined {
  return options.branch ?? ciRevision(process.env).branch ?? checkedOutBranch(dir);
}

export function currentCommit(dir: string, { commit }: RevisionOptions = {}): string | undefined {
  if (commit) return resolveCommit(dir, commit) ?? commit;
  return ciRevision(process.env).commit ?? resolveCommit(dir, "HEAD");
}

function ancestorsOf(dir: string, commit: string, options: RevisionOptions): string[] | undefined {
  const known = resolveCommit(dir, commit);
  if (git(dir, "rev-parse", "--is-shallow-repository").out === "true") {
    warn("This clone is shallow, so the baseline is chosen with little history. Fetch all of it (depth 0).");
  }
  if (!known) return undefined;
  // A pull request is checked out merged into its base, whose fixes it then holds too.
  const merged = !options.commit && resolveCommit(dir, "HEAD^2") === known;
  return git(dir, "rev-list", `--max-count=${LIMITS.ancestors}`, merged ? "HEAD" : known, "--").out?.split(
    "\n",
  );
}

/** Whether all that a branch has changed is uncommitted, so that HEAD is still a commit of the default branch. */
function isUncommitted(dir: string, defaultBranch: string): boolean {
  const holdsHead = (ref: string): boolean => git(dir, "merge-base", "--is-ancestor", "HEAD", ref).out === "";
  return (
    [`refs/heads/${defaultBranch}`, `refs/remotes/origin/${defaultBranch}`].some(holdsHead) &&
    Boolean(git(dir, "status", "--porcelain").out)
  );
}

/** The code under test: from the flags, else from the CI's variables, else from git. */
export function currentRevision(dir: string, options: RevisionOptions, defaultBranch = "main"): Revision {
  const commit = currentCommit(dir, options);
  const branch = currentBranch(dir, options);
  const isNamed = Boolean(options.commit ?? ciRevision(process.env).commit);
  // An approval under the default branch's commit would count as merged at once.
  const isOwn = isNamed || branch === defaultBranch || !isUncommitted(dir, defaultBranch);
  return {
    branch,
    base_branch: options.baseBranch ?? ciRevision(process.env).base_branch,
    commit: isOwn ? commit : undefined,
    ancestors: options.ancestors ?? (commit ? ancestorsOf(dir, commit, options) : undefined),
  };
}
