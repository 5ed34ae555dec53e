import { own, type Reason, type RunRequest } from "@flipgate/schema";
import { findRun } from "@flipgate/store";
import { gatingRights } from "../calibration/rights.ts";
import type { Scope } from "../scope.ts";
import { judgeNameOf } from "./plan.ts";
import { requireJudgeVersion } from "./versions.ts";

/**
 * Where the baseline was scored by a judge that has earned the right to gate, a run without that judge says so. It
 * can pass only if that was the project's choice, and not the request's.
 */
export async function findDroppedJudge(
  { team, project }: Scope,
  order: Pick<RunRequest, "judge" | "profile">,
  baselineRun: string | null | undefined,
): Promise<Reason[]> {
  const name = baselineRun ? (await findRun(team, baselineRun))?.plan.judging?.judge.name : undefined;
  if (!name || name === judgeNameOf(project, order)) return [];
  const rights = await gatingRights(team, project.name, await requireJudgeVersion(team, project.name, name));
  const guarded = [...rights].flatMap(([dimension, standing]) =>
    standing === "advisory" || own(project.gate.dimensions, dimension)?.advisory ? [] : [dimension],
  );
  if (guarded.length === 0) return [];

  const isChosen =
    judgeNameOf(project, { profile: order.profile }) !== undefined ||
    Object.values(project.profiles ?? {}).some(({ judge }) => judge === name);
  const fact = `The judge ${name} gates the baseline on ${guarded.join(", ")}, and did not score this run.`;
  const remedy = `Name it as the "judge" of the request or of the project, or retire its dimensions.`;
  return [
    isChosen
      ? { code: "judge_dropped", effect: "notice", message: fact }
      : { code: "judge_dropped", effect: "inconclusive", message: `${fact} ${remedy}` },
  ];
}
