import { type DatasetVersion, FlipgateError } from "@flipgate/schema";
import { findHead, findVersion } from "@flipgate/store";
import type { Scope } from "../scope.ts";

/** A version by its number or hash; else the latest upload on the first of `branches`, then the default, with one. */
export async function resolveVersion(
  { team, project }: Scope,
  name: string,
  ref: string | undefined,
  branches: (string | undefined)[] = [],
): Promise<DatasetVersion> {
  if (ref && ref !== "latest") {
    const version = await findVersion(team, project.name, name, ref);
    if (version) return version;
    throw new FlipgateError("not_found", `The dataset "${name}" has no version ${ref}.`);
  }
  const searched = [
    ...new Set([...branches.filter((branch) => branch !== undefined), project.default_branch]),
  ];
  const head = await findHead(team, project.name, name, searched);
  if (head) return head;
  throw new FlipgateError(
    "not_found",
    `The dataset "${name}" has no upload on ${searched.join(" or ")}. ` +
      `Send its cases with \`flipgate push\` or POST /v1/projects/${project.name}/datasets/${name}/versions.`,
  );
}
