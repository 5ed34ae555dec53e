import { type judgeOperations, Name, validate } from "@flipgate/schema";
import { listJudges, readManifest } from "@flipgate/store";
import { resolveVersion } from "../../datasets/resolve.ts";
import { estimateJudging } from "../../judges/estimate.ts";
import { insertRescoring } from "../../judges/rescore.ts";
import { currentJudge, defineJudge, presentJudge, requireJudgeVersion } from "../../judges/versions.ts";
import { isRunnable, resolveProfile, selectCases } from "../../runs/selection.ts";
import { requireRun } from "../../runs/watch.ts";
import type { HandlersOf } from "../route.ts";
import { answerStarted } from "./runs.ts";

export const judgeHandlers: HandlersOf<typeof judgeOperations> = {
  listJudges: ({ team, params, query }) => listJudges(team, params.project, query),
  putJudge: async ({ team, params, body }) =>
    presentJudge(
      await defineJudge(team, params.project, validate(Name, params.name, "The judge's name"), body),
    ),
  getJudge: async ({ team, params, query }) =>
    presentJudge(await requireJudgeVersion(team, params.project, params.name, query.version)),
  async estimateJudging({ scope, params, body }) {
    const { team, project } = scope;
    const judge = await currentJudge(team, project.name, params.name);
    const [name = "", ref] = body.dataset.split("@");
    const { hash } = await resolveVersion(scope, name, ref, [body.branch]);
    const entries = (await readManifest(team, project.name, hash)).entries.filter((entry) =>
      isRunnable(entry, true),
    );
    const profile = resolveProfile(project, body, entries);
    const track = { project: project.name, dataset: name, pipeline: "default" };
    const chosen = new Set(await selectCases(team, track, entries, profile));
    return estimateJudging(
      team,
      judge,
      entries.filter((entry) => chosen.has(entry)),
      body.trials ?? profile.trials ?? 1,
    );
  },
  rescoreRun: async ({ c, scope, params, query, body }) =>
    answerStarted(
      c,
      scope,
      await insertRescoring(scope, await requireRun(scope, params.id), body),
      query.wait,
    ),
};
