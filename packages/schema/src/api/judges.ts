import { z } from "zod";
import { Judge, JudgeSettings } from "../judge.ts";
import { type Operation, PageQuery, PROJECT, page } from "./operation.ts";

export const judgeOperations = {
  listJudges: {
    method: "get",
    path: `${PROJECT}/judges`,
    summary: "List judges, each at its latest version",
    query: PageQuery,
    response: page(Judge),
  },
  putJudge: {
    method: "put",
    path: `${PROJECT}/judges/{name}`,
    summary: "Define a judge",
    description:
      "A change to the rubric, a model or its parameters makes a new version. Versions never change.",
    body: JudgeSettings,
    response: Judge,
  },
  getJudge: {
    method: "get",
    path: `${PROJECT}/judges/{name}`,
    summary: "Read a judge, at its latest version unless one is named",
    query: z.object({ version: z.coerce.number().int().min(1).optional() }),
    response: Judge,
  },
} as const satisfies Record<string, Operation>;
