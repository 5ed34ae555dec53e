import { type CaseFile, readCases } from "@flipgate/datasets";
import { type CaseEntry, type DatasetVersion, FlipgateError, type RunRequest } from "@flipgate/schema";
import { type Manifest, readManifest, type StoredEntry } from "@flipgate/store";
import { prepareVersion, registerVersion } from "../datasets/register.ts";
import { resolveVersion } from "../datasets/resolve.ts";
import type { Scope } from "../scope.ts";

/** The cases that a request names or brings. Those that it brings are stored only once the request is found sound. */
export interface RunCases {
  name: string;
  entries: CaseEntry[];
  needs: Manifest["needs"];
  store(): Promise<{ version: DatasetVersion; pages(): Promise<StoredEntry[]> }>;
}

export async function openCases(
  scope: Scope,
  request: RunRequest,
  branch: string,
  files: CaseFile[],
): Promise<RunCases> {
  const [name = "", ref] = request.dataset.split("@");
  const manifestOf = (hash: string): Promise<Manifest> => readManifest(scope.team, scope.project.name, hash);
  if (files.length === 0) {
    const version = await resolveVersion(scope, name, ref, [branch, request.base_branch]);
    const manifest = await manifestOf(version.hash);
    return { name, ...manifest, store: async () => ({ version, pages: async () => manifest.entries }) };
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
    store: async () => ({
      version: await registerVersion(scope, prepared, branch),
      pages: async () => (await manifestOf(prepared.hash)).entries,
    }),
  };
}
