import { renderRanking } from "@flipgate/reports";
import type { Command } from "commander";
import { followStudy, UNSETTLED } from "../studies/follow.ts";
import { type JudgeOptions, judgeOf, withJudge } from "../studies/options.ts";
import { show } from "../terminal.ts";
import { openWorkspace } from "../workspace.ts";

export function define(command: Command): void {
  withJudge(command)
    .argument("<runs...>", "three to eight runs")
    .action(async (runs: string[], options: JudgeOptions) => {
      const workspace = await openWorkspace(options);
      const { client, project } = workspace;
      const started = await client.rankRuns({
        project,
        body: { runs, judge: await judgeOf(workspace, options) },
      });
      const ranking = await followStudy(started, (call) => client.getRanking({ project, ...call }));
      show(options, ranking, renderRanking(ranking));
      if (ranking.standings.length === 0) process.exitCode = UNSETTLED;
    });
}
