import { Fault, type HttpTarget, type Question, reportedError, TurnOutput } from "@flipgate/schema";
import { compile, type JSONValue } from "json-p3";
import { quote } from "./classify.ts";
import type { Connection } from "./connection.ts";
import { readAnswer } from "./output.ts";
import { compileBody } from "./template.ts";
import { post } from "./transport.ts";

const LIST_FIELDS = new Set(["cited_chunk_ids", "retrieved_chunk_ids", "retrieved_chunks", "tool_calls"]);

type Pick = (json: JSONValue) => unknown;

function compileField(field: string, path: string): Pick {
  const query = compile(path);
  return (json) => {
    const values = query.query(json).values();
    if (LIST_FIELDS.has(field))
      return values.length === 0 && query.singularQuery() ? undefined : values.flat();
    if (field !== "text") return values[0];
    if (values.length === 0) throw new Fault("invalid", `The endpoint's answer has nothing at ${path}`);
    return values.length > 1 && values.every((value) => typeof value === "string")
      ? values.join("")
      : values[0];
  };
}

/** Picks the fields of an output out of an endpoint's own answer. */
export function compileResponse(paths: Record<string, string | Record<string, string> | undefined>): Pick {
  const fields = Object.entries(paths).map(([field, path = {}]) => {
    return [field, typeof path === "string" ? compileField(field, path) : compileResponse(path)] as const;
  });
  return (json) =>
    Object.fromEntries(
      fields.map(([field, pick]) => [field, pick(json)]).filter(([, value]) => value !== undefined),
    );
}

export function httpPipeline(
  connection: Connection,
  target: HttpTarget,
): (question: Question) => Promise<TurnOutput> {
  const body = target.body === undefined ? undefined : compileBody(target.body, connection.inBody);
  const pick = target.response && compileResponse(target.response);
  return async (question) => {
    const { json, latencyMs } = await post(
      connection,
      target.url,
      JSON.stringify(body ? body(question) : question),
    );
    // An endpoint with a shape of its own may mean anything by that field.
    const error = pick ? undefined : reportedError(json);
    if (error)
      throw new Fault("invalid", `The endpoint reported an error: ${quote(error, connection.hidden)}`);
    const output = readAnswer(TurnOutput, pick ? pick(json as JSONValue) : json, "an output");
    output.latency_ms ??= latencyMs;
    return output;
  };
}
