import { FlipgateError } from "@flipgate/schema";
import { findNewestBaseline, findVersion, type RunRecord } from "@flipgate/store";
import type { Scope } from "../scope.ts";

/** Where the project asks for it, nobody approves a baseline of cases that they changed themselves. */
export async function requireSecondApprover(
  { team, project, actor }: Scope,
  run: RunRecord,
  branch: string,
): Promise<void> {
  if (!project.second_approver) return;
  const { name, hash } = run.facts.dataset;
  const [version, ...current] = await Promise.all([
    findVersion(team, project.name, name, hash),
    findNewestBaseline(team, run, branch),
    findNewestBaseline(team, run, project.default_branch),
  ]);
  if (current.some((baseline) => baseline?.dataset_hash === hash)) return;
  // Logins and email addresses are written in either case.
  if (!version?.authors?.some((author) => author.toLowerCase() === actor.toLowerCase())) return;
  throw new FlipgateError(
    "forbidden",
    `${actor} is an author of version ${version.version} of "${name}", and this project needs someone else to approve a change to its cases.`,
  );
}
