import { paginate } from "@flipgate/client";
import { renderComparison } from "@flipgate/reports";
import { type BlindAnswer, inputText, type PairReview, PairVerdict } from "@flipgate/schema";
import { Argument, type Command } from "commander";
import { followStudy, UNSETTLED } from "../studies/follow.ts";
import { type JudgeOptions, judgeOf, withJudge } from "../studies/options.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";

async function report(id: string, options: ProjectOptions): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const comparison = await followStudy({ id }, (call) => client.getComparison({ project, ...call }));
  show(options, comparison, renderComparison(comparison));
  if (comparison.winner === null) process.exitCode = UNSETTLED;
}

async function compare(a: string, b: string, options: JudgeOptions): Promise<void> {
  const workspace = await openWorkspace(options);
  const body = { a, b, judge: await judgeOf(workspace, options) };
  await report((await workspace.client.compareRuns({ project: workspace.project, body })).id, options);
}

function pairText({
  case_id,
  input,
  later_inputs = [],
  context,
  reference,
  first,
  second,
}: PairReview): string {
  const answerText = ({ text, later_texts = [], tool_calls = [] }: BlindAnswer): string =>
    [...tool_calls.map((call) => JSON.stringify(call)), text, ...later_texts].join("\n");
  const parts = {
    Input: [inputText(input), ...later_inputs].join("\n"),
    Context: context && JSON.stringify(context),
    Reference: reference && [reference].flat().join("\n"),
    First: answerText(first) || " ",
    Second: answerText(second) || " ",
  };
  const quoted = Object.entries(parts).flatMap(([name, text]) =>
    text ? `${name}\n${text.replace(/^/gm, "│ ")}` : [],
  );
  return [`━━ ${case_id}`, ...quoted].join("\n");
}

async function review(id: string, options: ProjectOptions & { rater?: string }): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const { rater } = options;
  const pairs = await paginate((page) =>
    client.listPairReviews({ project, id, query: { ...page, rater, pending: true } }),
  );
  const next = `Record each with: flipgate compare verdict ${id} CASE first|second|tie --rater NAME`;
  show(
    options,
    pairs,
    pairs.length > 0 ? [...pairs.map(pairText), next].join("\n\n") : "Nothing is left to review.",
  );
}

async function verdict(
  id: string,
  case_id: string,
  winner: PairVerdict["winner"],
  options: ProjectOptions & { rater: string },
): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const { reviewed } = await client.addPairVerdicts({
    project,
    id,
    body: [{ case_id, winner, rater: options.rater }],
  });
  show(options, reviewed, `Recorded. ${reviewed?.done} settled, ${reviewed?.pending} to go.`);
}

export function define(command: Command): void {
  withJudge(command.command("runs <a> <b>", { isDefault: true }))
    .description("Compare two runs; `flipgate compare A B` does the same")
    .action(compare);
  withProject(command.command("show <comparison>"))
    .description("Print a comparison, with people's verdicts so far")
    .action(report);
  withProject(command.command("review <comparison>"))
    .description("Print the pairs that flipped with the order, without saying which run gave which")
    .option("--rater <name>", "those that this rater has yet to settle")
    .action(review);
  withProject(command.command("verdict <comparison> <case>"))
    .description("Record a person's verdict on a pair that flipped")
    .addArgument(new Argument("<winner>").choices(PairVerdict.shape.winner.options))
    .requiredOption("--rater <name>", "whose verdict it is")
    .action(verdict);
}
