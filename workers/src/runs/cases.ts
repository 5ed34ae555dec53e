import { type CaseFile, readCases } from "@flipgate/datasets";
import { type CaseEntry, type DatasetVersion, FlipgateError, type RunRequest } from "@flipgate/schema";
import { type Manifest, readManifest } from "@flipgate/store";
import { prepareVersion, registerVersion } from "../datasets/register.ts";
import { resolveVersion } from "../datasets/resolve.ts";
import type { Scope } from "../scope.ts";

/** The cases that a request names or brings. Those that it brings are stored only once the request is found sound. */
export interface RunCases {
  name: string;
  entries: CaseEntry[];
  needs: Manifest["needs"];
  store(): Promise<DatasetVersion>;
}

export async function openCases(
  scope: Scope,
  request: RunRequest,
  branch: string,
  files: CaseFile[],
): Promise<RunCases> {
  const [name = "", ref] = request.dataset.split("@");
  if (files.length === 0) {
    const version = await resolveVersion(scope, name, ref, [branch, request.base_branch]);
    const manifest = await readManifest(scope.team, scope.project.name, version.hash);
    return { name, ...manifest, store: async () => version };
  }
  if (ref)
    throw new FlipgateError(
      "invalid_request",
      "dataset: with case files in the request, give its name alone.",
    );
  const prepared = prepareVersion(name, (await readCases(files, { columns: request.columns })).cases);
  return {
    name,
    entries: prepared.entries,
    needs: prepared.needs,
    store: () => registerVersion(scope, prepared, branch),
  };
}
