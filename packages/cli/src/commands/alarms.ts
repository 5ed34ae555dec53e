import { paginate } from "@flipgate/client";
import { describeLeak } from "@flipgate/curation";
import { type AlarmCases, VERDICT_EXIT } from "@flipgate/schema";
import type { Command } from "commander";
import { describeAlarm, describeReplays } from "../alarms/describe.ts";
import { reason } from "../arguments.ts";
import { openCases } from "../curation/edit-cases.ts";
import { checkOut, type OutOptions, withOut, writeCases } from "../curation/write-cases.ts";
import { currentBranch } from "../revision/index.ts";
import { showTable } from "../table.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withDataset, withProject } from "../workspace.ts";

interface Options extends ProjectOptions {
  branch?: string;
}

async function list(options: ProjectOptions & { all?: boolean }): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const status = options.all ? undefined : "unresolved";
  showTable(options, await paginate((page) => client.listAlarms({ project, query: { ...page, status } })), {
    Alarm: (alarm) => alarm.id,
    Day: (alarm) => alarm.day,
    Category: (alarm) => alarm.category,
    Signal: (alarm) => alarm.signal,
    Status: ({ status, recovered }) => (recovered ? `${status}, recovered` : status),
    What: (alarm) => alarm.message,
  });
}

function nextStep(id: string, { version }: AlarmCases, out: string | undefined): string {
  if (version)
    return `Version ${version.version} of ${version.name} holds them. Then: flipgate alarms resolve ${id}`;
  return out
    ? `Read and edit ${out}, then: flipgate alarms cases ${id} --from ${out} --accept --out ${out} --force`
    : "Nothing was stored. Add --out FILE to edit the drafts, or --accept to add them as they are.";
}

async function cases(
  id: string,
  options: Options & OutOptions & { from?: string; accept?: boolean },
): Promise<void> {
  checkOut(options);
  const { client, project, config } = await openWorkspace(options);
  const { accept, from, out } = options;
  if (accept && config.cases && !out)
    throw new Error(
      `The next push of ${config.file}'s cases would drop these. Add --out, with a file among them.`,
    );
  const edited = from ? (await openCases({ ...config, columns: undefined }, [from])).cases : undefined;
  const body = { dataset: config.dataset, branch: currentBranch(config.dir, options), cases: edited, accept };
  const result = await client.createAlarmCases({ project, id, body });
  if (out) await writeCases(result.cases, out);
  const { open, open_count, sources } = result.leaks;
  const leaks =
    sources.length > 0
      ? `${open_count} leaks, against ${sources.join(", ")}.`
      : "There is no dev dataset or example to leak from.";
  show(
    options,
    result,
    [describeReplays(result), ...open.map(describeLeak), leaks, nextStep(id, result, out)].join("\n"),
  );
  if (open_count > 0) process.exitCode = VERDICT_EXIT.fail;
}

async function resolve(
  id: string,
  options: Options & { reason?: string; case?: string[]; newNormal?: boolean },
): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const where = { dataset: config.dataset, branch: currentBranch(config.dir, options) };
  const body = { ...where, reason: options.reason, cases: options.case, new_normal: options.newNormal };
  const alarm = await client.resolveAlarm({ project, id, body });
  show(options, alarm, describeAlarm(alarm, 0));
}

export function define(command: Command): void {
  const onBranch = (usage: string): Command =>
    withDataset(command.command(usage)).option(
      "--branch <name>",
      "the dataset's branch (default: from the CI or git)",
    );
  const onAlarm = (usage: string, method: "getAlarm" | "acknowledgeAlarm", examples?: number): Command =>
    withProject(command.command(usage)).action(async (id: string, options: ProjectOptions) => {
      const { client, project } = await openWorkspace(options);
      const alarm = await client[method]({ project, id });
      show(options, alarm, describeAlarm(alarm, examples));
    });
  withProject(command.command("list", { isDefault: true }))
    .description("List the unresolved alarms")
    .option("--all", "the resolved ones too")
    .action(list);
  onAlarm("show <alarm>", "getAlarm").description("Print an alarm with its worst examples");
  onAlarm("acknowledge <alarm>", "acknowledgeAlarm", 0)
    .alias("ack")
    .description("Say that you are looking at it");
  withOut(onBranch("cases <alarm>"), "write the cases here")
    .description("Draft cases from its traces, check them for leaks, and replay the failures against them")
    .option("--from <file>", "use these edited drafts")
    .option("--accept", "add them to the dataset, as a new version")
    .action(cases);
  onBranch("resolve <alarm>")
    .description("Resolve it; one about quality needs cases or a reason")
    .option("--case <ids...>", "the cases that guard against it")
    .option("--reason <text>", "what was done, or why no case is needed", reason)
    .option("--new-normal", "accept the level, and learn it afresh")
    .action(resolve);
}
