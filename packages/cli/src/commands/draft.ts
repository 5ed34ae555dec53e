import { needsDraft } from "@flipgate/curation";
import type { Command } from "commander";
import { forEachCase } from "../curation/each-case.ts";
import { checkEditable, editInPlace, openCases, withChanges } from "../curation/edit-cases.ts";
import { checkOut, type OutOptions, withOut, writeCases } from "../curation/write-cases.ts";
import { createMissing } from "../settings.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

export function define(command: Command): void {
  withOut(withProject(command), "write all the cases here, and leave the files as they are")
    .argument("[cases...]", "the files to edit (default: `cases` in flipgate.yaml)")
    .requiredOption("--target <name>", "the openai target that writes the drafts")
    .action(async (named: string[], options: ProjectOptions & OutOptions & { target: string }) => {
      checkOut(options);
      const workspace = await openWorkspace(options);
      const { client, project, config } = workspace;
      const local = await openCases(config, named);
      const wanting = local.cases.filter(needsDraft);
      if (!options.out) checkEditable(local, wanting);
      await createMissing(workspace);
      const { cases, errors } = await forEachCase(wanting, (batch) =>
        client.draftExpectations({ project, body: { target: options.target, cases: batch } }),
      );
      await (options.out
        ? writeCases(withChanges(local.cases, cases), options.out)
        : editInPlace(local, cases));
      const next =
        cases.length > 0 ? " They do not gate until you have read them and run `flipgate accept`." : "";
      const summary = `Drafted ${cases.length} of the ${wanting.length} cases that had nothing to check.${next}`;
      show(options, { drafted: cases.map(({ id }) => id), errors }, summary);
    });
}
