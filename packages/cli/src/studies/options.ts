import type { Command } from "commander";
import { type ProjectOptions, type Workspace, withProject } from "../workspace.ts";

export interface JudgeOptions extends ProjectOptions {
  judge?: string;
}

export function withJudge(command: Command): Command {
  return withProject(command).option("--judge <name>", "the judge (default: the project's)");
}

export async function judgeOf({ client, project }: Workspace, { judge }: JudgeOptions): Promise<string> {
  if (judge) return judge;
  const { judge: ofProject } = await client.getProject({ project });
  if (ofProject) return ofProject;
  const [only, ...others] = (await client.listJudges({ project })).items.map(({ name }) => name);
  if (!only) throw new Error(`The project ${project} has no judge yet.`);
  if (others.length > 0) throw new Error(`Choose a judge with --judge: ${[only, ...others].join(", ")}.`);
  return only;
}
