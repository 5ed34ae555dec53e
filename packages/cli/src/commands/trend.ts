import { paginate } from "@flipgate/client";
import type { TrendPoint } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import type { Command } from "commander";
import { integer, list } from "../arguments.ts";
import { pipelineOf } from "../config.ts";
import { showTable } from "../table.ts";
import { openWorkspace, type ProjectOptions, required, withDataset } from "../workspace.ts";

interface Options extends ProjectOptions {
  branch?: string;
  pipeline?: string;
  categories?: string[];
  limit: number;
}

function describeMarks({ marks }: TrendPoint): string {
  return marks
    .map(({ kind, from, to }) => (kind === "version" ? `version ${from} → ${to}` : `new ${kind}`))
    .join(", ");
}

function rateIn(name: string): (point: TrendPoint) => string | undefined {
  return ({ categories }) => {
    const category = categories.find((each) => each.name === name);
    if (!category) return undefined;
    const rate = category.pass_rate === null ? "-" : percent(category.pass_rate);
    return category.errors > 0 ? `${rate} (${category.errors} errors)` : rate;
  };
}

export function define(command: Command): void {
  withDataset(command)
    .option("--branch <name>", "the branch (default: the project's default branch)")
    .option("--pipeline <name>", "the pipeline")
    .option("--categories <list>", "only these columns", list)
    .option("--limit <n>", "how many of the latest runs", integer(1), 20)
    .action(async (options: Options) => {
      const { client, project, config } = await openWorkspace(options);
      const name = required(config, "dataset");
      const filter = { branch: options.branch, pipeline: options.pipeline ?? pipelineOf(config) };
      const points = await paginate(
        (page) => client.getTrend({ project, name, query: { ...page, ...filter } }),
        options.limit,
      );
      const names =
        options.categories ?? points.flatMap(({ categories }) => categories.map((each) => each.name)).sort();
      showTable(options, points.reverse(), {
        Run: (point) => point.run,
        Time: (point) => point.created_at.slice(0, 16),
        Verdict: (point) => point.verdict,
        // The space keeps a category that is a number, or is named like a column, in its place.
        ...Object.fromEntries(names.map((category) => [`${category} `, rateIn(category)])),
        Changed: describeMarks,
      });
    });
}
