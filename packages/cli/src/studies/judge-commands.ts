import { renderCalibration, renderReportCard } from "@flipgate/reports";
import type { JudgeRights } from "@flipgate/schema";
import { type Command, InvalidArgumentError } from "commander";
import { reason } from "../arguments.ts";
import { showTable } from "../table.ts";
import { show } from "../terminal.ts";
import { openWorkspace, type ProjectOptions, withProject } from "../workspace.ts";
import { followStudy, UNSETTLED } from "./follow.ts";

interface CalibrateOptions extends ProjectOptions {
  run?: string;
  fresh?: boolean;
  estimate?: boolean;
  passScore?: Record<string, number>;
}

function passScore(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, score] = /^(.+)=(-?\d+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Expected DIMENSION=SCORE.");
  return { ...earlier, [name]: Number(score) };
}

async function calibrate(name: string, options: CalibrateOptions): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const { run, fresh, estimate, passScore: pass_scores } = options;
  const started = await client.calibrateJudge({ project, name, body: { run, fresh, estimate, pass_scores } });
  const calibration = await followStudy(started, (call) => client.getCalibration({ project, name, ...call }));
  show(options, calibration, renderCalibration(calibration));
  if (calibration.dimensions.some(({ calibrated }) => !calibrated)) process.exitCode = UNSETTLED;
}

async function probe(name: string, options: ProjectOptions): Promise<void> {
  const { client, project } = await openWorkspace(options);
  const started = await client.probeJudge({ project, name });
  const card = await followStudy(started, (call) => client.getProbe({ project, name, ...call }));
  show(options, card, renderReportCard(card));
  if (!card.passed) process.exitCode = UNSETTLED;
}

function showRights(options: ProjectOptions, rights: JudgeRights): void {
  if (options.json) show(options, rights, "");
  else
    showTable(options, rights.dimensions, {
      Dimension: (item) => item.name,
      Standing: (item) => item.standing,
      Why: (item) => item.reason,
    });
}

/** The subcommands of `flipgate judge` by which a judge earns, and gives up, the right to gate. */
export function defineTrustCommands(command: Command): void {
  withProject(command.command("calibrate <name>"))
    .description("Measure a judge against the labels held; exits 3 unless every dimension is calibrated")
    .option("--run <id>", "use only this run's labels")
    .option("--fresh", "use no cached score")
    .option("--estimate", "also judge the rest of the run, to correct its mean and pass rate")
    .option("--pass-score <dimension=score>", "the lowest score that passes; may be repeated", passScore)
    .action(calibrate);
  withProject(command.command("probe <name>"))
    .description("Probe a judge for bias to position, length and planted instructions; exits 3 on any")
    .action(probe);
  withProject(command.command("rights <name>"))
    .description("Show which dimensions may gate, and why")
    .action(async (name: string, options: ProjectOptions) => {
      const { client, project } = await openWorkspace(options);
      showRights(options, await client.getJudgeRights({ project, name }));
    });
  withProject(command.command("drifted <name> [dimensions...]"))
    .description("Mark a judge as drifting, so that it may not gate until it is calibrated again")
    .requiredOption("--reason <text>", "what has changed", reason)
    .action(async (name: string, named: string[], options: ProjectOptions & { reason: string }) => {
      const { client, project } = await openWorkspace(options);
      const body = { dimensions: named.length > 0 ? named : undefined, reason: options.reason };
      showRights(options, await client.reportDrift({ project, name, body }));
    });
  withProject(command.command("retire <name> <dimension>"))
    .description("Make a gating or lapsed dimension advisory")
    .requiredOption("--reason <text>", "why it should no longer gate", reason)
    .action(async (name: string, dimension: string, options: ProjectOptions & { reason: string }) => {
      const { client, project } = await openWorkspace(options);
      showRights(
        options,
        await client.retireDimension({ project, name, body: { dimension, reason: options.reason } }),
      );
    });
}
