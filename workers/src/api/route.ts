import {
  FlipgateError,
  LIMITS,
  type Operation,
  type Operations,
  operations,
  type PathParams,
  PROJECT,
  validate,
} from "@flipgate/schema";
import { type Caller, findProject } from "@flipgate/store";
import type { Context } from "hono";
import type { z } from "zod";
import type { Env } from "../env.ts";
import type { Scope } from "../scope.ts";
import { requireCaller, requireOperator } from "./auth.ts";
import { decodeJson, readBytes } from "./body.ts";

export type AppEnv = { Bindings: Env; Variables: { requestId: string } };

type Parsed<O, Field extends string> =
  O extends Record<Field, infer S extends z.ZodType> ? z.output<S> : undefined;

type Access<O extends Operation> = O extends { access: string }
  ? unknown
  : Caller & (O["path"] extends `${typeof PROJECT}/${string}` ? { scope: Scope } : unknown);

/** What a handler is given, checked against its operation. One that takes files reads its own body. */
export type Call<O extends Operation> = Access<O> & {
  c: Context<AppEnv>;
  env: Env;
  params: PathParams<O["path"]>;
  query: Parsed<O, "query">;
  headers: Parsed<O, "headers">;
  body: O extends { consumes: unknown } ? undefined : Parsed<O, "body">;
};

export type Handlers = {
  [Name in keyof Operations]: (
    call: Call<Operations[Name]>,
  ) => Promise<Response | NonNullable<Parsed<Operations[Name], "response">>>;
};

/** The handlers of one table of operations. */
export type HandlersOf<Table> = Pick<Handlers, keyof Table & keyof Handlers>;

export function found<T>(thing: T | undefined | false, what: string): T {
  if (!thing) throw new FlipgateError("not_found", `There is no ${what}.`);
  return thing;
}

export function noProject(name: string): FlipgateError {
  return new FlipgateError(
    "not_found",
    `There is no project "${name}". Create it with PUT /v1/projects/${name}.`,
  );
}

async function admit({ access, path }: Operation, c: Context<AppEnv>): Promise<object> {
  if (access === "operator") await requireOperator(c.env, c.req.raw);
  if (access) return {};
  const caller = await requireCaller(c.env, c.req.raw);
  if (!path.startsWith(`${PROJECT}/`)) return caller;
  const name = c.req.param("project") ?? "";
  const project = await findProject(caller.team, name);
  if (!project) throw noProject(name);
  return {
    ...caller,
    scope: { env: c.env, team: caller.team, project, actor: caller.keyName } satisfies Scope,
  };
}

/** Hono cannot match a parameter that is part of a segment, such as `report.{format}`, so it matches the segment. */
export function honoPath(path: string): string {
  return path.replace(/\/(\w+)\.\{(\w+)\}/g, "/:$2{$1\\.[a-z]+}").replace(/\/\{(\w+)\}/g, "/:$1");
}

function readParams(path: string, c: Context<AppEnv>): Record<string, string> {
  const params: Record<string, string> = c.req.param();
  for (const [, prefix = "", name = ""] of path.matchAll(/\/(\w+\.)\{(\w+)\}/g))
    params[name] = params[name]?.slice(prefix.length) ?? "";
  return params;
}

/** Every route passes through here, so none can skip authentication, its limits or validation. */
export async function serve(
  name: keyof Operations,
  handlers: Handlers,
  c: Context<AppEnv>,
): Promise<Response> {
  const operation: Operation = operations[name];
  const access = await admit(operation, c);
  const query = operation.query && validate(operation.query, c.req.query(), "The query");
  const headers = operation.headers && validate(operation.headers, c.req.header(), "The headers");
  const limit = operation.large ? LIMITS.uploadBytes : LIMITS.settingsBytes;
  const schema = operation.consumes ? undefined : operation.body;
  const body =
    schema && validate(schema, decodeJson(await readBytes(c.req.raw, limit), "The body"), "The body");
  const answer = await handlers[name]({
    ...access,
    c,
    env: c.env,
    params: readParams(operation.path, c),
    query,
    headers,
    body,
  } as never);
  return answer instanceof Response ? answer : c.json(answer as object);
}
