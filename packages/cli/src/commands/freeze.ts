import { isDeepStrictEqual } from "node:util";
import { isFreezable } from "@flipgate/curation";
import { readCases } from "@flipgate/datasets";
import type { Case } from "@flipgate/schema";
import { type Command, Option } from "commander";
import { forEachCase } from "../curation/each-case.ts";
import { checkEditable, editInPlace, openCases, withChanges } from "../curation/edit-cases.ts";
import { checkOut, type OutOptions, withOut, writeCases } from "../curation/write-cases.ts";
import { currentBranch } from "../revision/index.ts";
import { createMissing } from "../settings.ts";
import { show, warn } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, required, type Workspace, withDataset } from "../workspace.ts";

interface Options extends ProjectOptions, OutOptions {
  target: string;
  branch?: string;
  write?: boolean;
}

async function download(
  { client, project }: Workspace,
  name: string,
  branch: string | undefined,
): Promise<Case[]> {
  const answer = await client.exportCases({
    project,
    name,
    version: "latest",
    format: "jsonl",
    query: { branch },
  });
  return (await readCases([{ name: "latest.jsonl", bytes: new Uint8Array(await answer.arrayBuffer()) }]))
    .cases;
}

async function freeze(named: string[], options: Options): Promise<void> {
  checkOut(options);
  const workspace = await openWorkspace(options);
  const { client, project, config } = workspace;
  const name = required(config, "dataset");
  const branch = currentBranch(config.dir, options);
  const local =
    named.length > 0 || config.cases || options.write ? await openCases(config, named) : undefined;
  const before = local?.cases ?? (await download(workspace, name, branch));
  const asked = before.filter(isFreezable);
  if (local && options.write) checkEditable(local, asked);
  await createMissing(workspace);

  const { cases, errors } = await forEachCase(asked, (batch) =>
    client.retrieveContext({ project, body: { target: options.target, cases: batch } }),
  );
  if (cases.length === 0) throw new Error("No case got fresh context, so nothing was changed.");
  const after = withChanges(before, cases);
  const changed = after.filter((item, at) => !isDeepStrictEqual(item, before[at]));

  // The files come first, so that a refused upload does not cost the calls.
  if (options.out) await writeCases(after, options.out);
  else if (local && options.write) await editInPlace(local, changed);
  else if (local && changed.length > 0)
    warn("The case files keep the old context, and the next push restores it. --write updates them.");
  const upload = await client.uploadCases({ project, name, query: { branch }, body: after, retries: 3 });
  const counts = `${changed.length} changed, ${cases.length - changed.length} the same, ${errors.length} failed and kept their context`;
  const result = { ...upload, changed: changed.map(({ id }) => id), errors };
  show(options, result, `${name} version ${upload.version} on ${upload.branch}: ${counts}.`);
}

export function define(command: Command): void {
  withOut(withDataset(command), "also write all the cases to this file")
    .argument(
      "[cases...]",
      "all the dataset's files (default: `cases` in flipgate.yaml, or else its latest version)",
    )
    .requiredOption("--target <name>", "the http target that retrieves")
    .option("--branch <name>", "the branch (default: from the CI or git)")
    .addOption(new Option("--write", "also write the fresh context into the case files").conflicts("out"))
    .action(freeze);
}
