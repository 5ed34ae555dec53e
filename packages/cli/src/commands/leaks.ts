import { paginate } from "@flipgate/client";
import { describeLeak, MEANING_NOTES } from "@flipgate/curation";
import { type LeakRecord, VERDICT_EXIT } from "@flipgate/schema";
import type { Command } from "commander";
import { reason } from "../arguments.ts";
import { currentBranch } from "../revision/index.ts";
import { showTable } from "../table.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, required, type Workspace, withDataset } from "../workspace.ts";

interface Options extends ProjectOptions {
  branch?: string;
}

function recorded({ client, project, config }: Workspace, options: Options): Promise<LeakRecord[]> {
  const [name, branch] = [required(config, "dataset"), currentBranch(config.dir, options)];
  return paginate((page) => client.listLeaks({ project, name, query: { ...page, branch } }));
}

async function check(options: Options): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const body = { branch: currentBranch(config.dir, options) };
  const report = await client.checkLeaks({ project, name: required(config, "dataset"), body });
  const summary = `Leaks with ${report.sources.join(", ")}: ${report.open_count} open, ${report.accepted_count} accepted.`;
  const lines = [...report.open.map(describeLeak), summary, MEANING_NOTES[report.by_meaning]];
  show(
    options,
    report,
    report.sources.length > 0 ? lines.join("\n") : "There is no dev dataset or example to compare with.",
  );
  if (report.open_count > 0) process.exitCode = VERDICT_EXIT.fail;
}

async function list(options: Options): Promise<void> {
  showTable(options, await recorded(await openWorkspace(options), options), {
    Leak: (leak) => leak.id,
    Case: (leak) => leak.case_id,
    Kind: (leak) => leak.kind,
    With: (leak) => `${leak.source}, ${leak.other_id}`,
    Input: (leak) => leak.excerpt,
    Accepted: ({ acceptance }) => acceptance && `${acceptance.reason} (${acceptance.accepted_by})`,
  });
}

async function accept(ids: string[], options: Options & { reason: string; all?: boolean }): Promise<void> {
  const workspace = await openWorkspace(options);
  const { client, project, config } = workspace;
  const open = options.all ? (await recorded(workspace, options)).filter((leak) => !leak.acceptance) : [];
  const leaks = [...ids, ...open.map(({ id }) => id)];
  if (leaks.length === 0)
    throw new Error(options.all ? "No leak is open." : "Name the leaks to accept, or give --all.");
  const body = { leaks, reason: options.reason };
  const result = await client.acceptLeaks({ project, name: required(config, "dataset"), body });
  show(options, result, `Leaks accepted: ${result.accepted}.`);
}

async function revoke(id: string, options: Options): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const result = await client.revokeLeakAcceptance({ project, name: required(config, "dataset"), id });
  show(options, result, `The leak ${id} stops uploads again.`);
}

export function define(command: Command): void {
  const onBranch = (name: string): Command =>
    withDataset(command.command(name)).option("--branch <name>", "the branch (default: from the CI or git)");
  onBranch("check")
    .description("Check the latest version against today's dev datasets and examples")
    .action(check);
  onBranch("list").description("List the leaks that were last found, and those accepted").action(list);
  onBranch("accept [leaks...]")
    .description("Let leaks through, in this and every later upload")
    .requiredOption("--reason <text>", "why the overlap does no harm", reason)
    .option("--all", "every open leak that `flipgate leaks list` shows")
    .action(accept);
  withDataset(command.command("revoke <leak>")).description("Withdraw an acceptance").action(revoke);
}
