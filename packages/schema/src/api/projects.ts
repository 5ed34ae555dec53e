import { z } from "zod";
import { Context, Input } from "../case.ts";
import { Output } from "../output.ts";
import { Project, ProjectSettings } from "../project.ts";
import { NamedTarget, Target } from "../target.ts";
import { Deleted, type Operation, PageQuery, PROJECT, page } from "./operation.ts";

export const projectOperations = {
  listProjects: {
    method: "get",
    path: "/v1/projects",
    summary: "List projects",
    query: PageQuery,
    response: page(Project),
  },
  putProject: {
    method: "put",
    path: PROJECT,
    summary: "Create a project or change its settings",
    description: "A field that is left out keeps its value. `gate` and `profiles` are replaced whole.",
    body: ProjectSettings,
    response: Project,
  },
  getProject: { method: "get", path: PROJECT, summary: "Read a project", response: Project },
  listTargets: {
    method: "get",
    path: `${PROJECT}/targets`,
    summary: "List targets",
    query: PageQuery,
    response: page(NamedTarget),
  },
  putTarget: {
    method: "put",
    path: `${PROJECT}/targets/{name}`,
    summary: "Register a pipeline or a model",
    body: Target,
    response: NamedTarget,
  },
  getTarget: {
    method: "get",
    path: `${PROJECT}/targets/{name}`,
    summary: "Read a target",
    response: NamedTarget,
  },
  deleteTarget: {
    method: "delete",
    path: `${PROJECT}/targets/{name}`,
    summary: "Delete a target",
    response: Deleted,
  },
  testTarget: {
    method: "post",
    path: `${PROJECT}/targets/{name}/calls`,
    summary: "Make one test call to a target",
    body: z.strictObject({ input: Input, context: Context.optional() }),
    response: z.object({ output: Output.nullable(), error: z.string().nullable() }),
  },
} as const satisfies Record<string, Operation>;
