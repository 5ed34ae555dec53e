import { type judgeOperations, Name, validate } from "@flipgate/schema";
import { listJudges } from "@flipgate/store";
import { defineJudge, presentJudge, requireJudgeVersion } from "../../judges/versions.ts";
import type { HandlersOf } from "../route.ts";

export const judgeHandlers: HandlersOf<typeof judgeOperations> = {
  listJudges: ({ team, params, query }) => listJudges(team, params.project, query),
  putJudge: async ({ team, params, body }) =>
    presentJudge(
      await defineJudge(team, params.project, validate(Name, params.name, "The judge's name"), body),
    ),
  getJudge: async ({ team, params, query }) =>
    presentJudge(await requireJudgeVersion(team, params.project, params.name, query.version)),
};
