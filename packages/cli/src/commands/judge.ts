import { paginate } from "@flipgate/client";
import { type Judge, LIMITS, type Run } from "@flipgate/schema";
import type { Command } from "commander";
import { integer, list as names } from "../arguments.ts";
import { currentRevision } from "../revision/index.ts";
import { followRun } from "../runs/follow.ts";
import { defineTrustCommands } from "../studies/judge-commands.ts";
import { showTable } from "../table.ts";
import { show, warn } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, required, withDataset, withProject } from "../workspace.ts";

const models = ({ seats }: Judge): string => seats.map(({ model }) => model).join(", ");

async function list(options: ProjectOptions): Promise<void> {
  const { client, project } = await openWorkspace(options);
  showTable(options, await paginate((query) => client.listJudges({ project, query })), {
    Name: (judge) => judge.name,
    Version: (judge) => judge.version,
    Models: models,
    Dimensions: (judge) => judge.rubric.dimensions.map(({ name }) => name).join(", "),
  });
}

async function describe(name: string, options: ProjectOptions & { at?: number }): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const judge = await client.getJudge({ project, name, query: { version: options.at } });
  const lines = [
    `${judge.name}, version ${judge.version} (${judge.hash.slice(0, 12)})`,
    ...judge.seats.map(
      ({ target, model, dimensions }) => `${target} (${model}) scores ${dimensions.join(", ")}`,
    ),
    ...(judge.rubric.instructions ? ["", judge.rubric.instructions] : []),
    ...judge.rubric.dimensions.flatMap(({ name, scale, description, anchors }) => [
      `\n${name}, ${scale.join(" to ")}: ${description}`,
      ...Object.entries(anchors).map(([score, meaning]) => `  ${score}: ${meaning}`),
    ]),
  ];
  show(options, judge, lines.join("\n"));
}

interface EstimateOptions extends ProjectOptions {
  branch?: string;
  trials?: number;
  profile?: string;
  categories?: string[];
}

async function estimate(name: string, options: EstimateOptions): Promise<void> {
  const { client, project, config } = await openWorkspace(options);
  const { trials, profile, categories } = options;
  const { branch, base_branch } = currentRevision(config.dir, options);
  const body = { dataset: required(config, "dataset"), branch, base_branch, trials, profile, categories };
  const found = await client.estimateJudging({ project, name, body });
  const cost =
    found.cost_usd === null
      ? "Give the judge's targets `prices` to see the cost."
      : `That is about $${Number(found.cost_usd.toPrecision(2))}.`;
  show(
    options,
    found,
    `With nothing cached, ${found.answers} answers take ${found.calls} judge calls, ` +
      `of about ${found.input_tokens} input and ${found.output_tokens} output tokens in all. ${cost}`,
  );
}

async function rescore(
  name: string,
  given: string[],
  options: ProjectOptions & { last?: number },
): Promise<void> {
  const workspace = await openWorkspace(options);
  const { client, project, config } = workspace;
  if (given.length > 0 === (options.last !== undefined))
    throw new Error("Name the runs to re-score, or give --last.");
  const recent = options.last
    ? await client.listRuns({ project, query: { dataset: config.dataset, limit: 200 } })
    : undefined;
  const originals = recent?.items
    .filter((run) => run.status === "finished" && !run.parent)
    .slice(0, options.last);
  const children: Run[] = [];
  for (const id of originals?.map((run) => run.id) ?? given) {
    const child = await client.rescoreRun({ project, id, body: { judge: name } });
    warn(`Re-scoring ${id} as ${child.id}.`);
    children.push(await followRun(workspace, child.id, undefined));
  }
  showTable(options, children, {
    Run: (run) => run.parent,
    "Re-scored as": (run) => run.id,
    Verdict: (run) => run.verdict,
    "Judge calls": (run) => run.calls.judge,
    Cached: (run) => run.calls.cached,
  });
}

export function define(command: Command): void {
  withProject(command.command("list")).description("List the project's judges").action(list);
  withProject(command.command("show <name>"))
    .description("Print a judge's models and rubric")
    .option("--at <version>", "an earlier version", integer(1))
    .action(describe);
  withDataset(command.command("estimate <name>"))
    .description("Say what judging a run would cost")
    .option("--branch <name>", "the branch whose cases to count")
    .option("--trials <n>", "answers to each case", integer(1, LIMITS.trials))
    .option("--profile <name>", "smoke, full, or one of the project's own")
    .option("--categories <names>", "only these categories", names)
    .action(estimate);
  withDataset(command.command("rescore <name> [runs...]"))
    .description("Score the stored answers of finished runs again, with no target calls")
    .option("--last <n>", "the newest runs", integer(1, 200))
    .action(rescore);
  defineTrustCommands(command);
}
