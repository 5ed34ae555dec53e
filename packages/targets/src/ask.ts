import {
  converse,
  FlipgateError,
  messageOf,
  messageText,
  type Output,
  type Question,
  type Target,
  type TurnOutput,
  toMessages,
} from "@flipgate/schema";
import { findPlainCredential } from "./body-secrets.ts";
import type { Connection } from "./connection.ts";
import { compileResponse, httpPipeline } from "./http.ts";
import { chat } from "./openai.ts";
import { compileBody, compileMessages } from "./template.ts";

type Pipeline = (question: Question) => Promise<TurnOutput>;

const pipelines = new WeakMap<Connection, Pipeline>();

function pipelineOf(connection: Connection): Pipeline {
  const { target } = connection;
  if (target.type === "http") return httpPipeline(connection, target);
  const messages = target.messages && compileMessages(target.messages);
  return (question) => chat(connection, messages ? messages(question) : toMessages(question.input));
}

/** One attempt at a case. It throws a Fault when there is no usable answer. */
export function ask(
  connection: Connection,
  question: Question,
  laterTurns: readonly string[] = [],
): Promise<Output> {
  const pipeline = pipelines.get(connection) ?? pipelineOf(connection);
  pipelines.set(connection, pipeline);
  return converse(question, laterTurns, pipeline);
}

/** The fixed wording of the target's system prompt, where Flipgate holds it. */
export function systemPromptOf(target: Target): string | undefined {
  const messages = (target.type === "openai" && target.messages) || [];
  const system = messages.filter(({ role }) => role === "system" || role === "developer");
  return (
    system
      .map(messageText)
      .join("\n")
      .replace(/\{\{.*?\}\}|\{%.*?%\}/gs, "\n") || undefined
  );
}

/** Refuses, when a target is saved, what would otherwise fail on every call. */
export function checkTarget(target: Target): void {
  const check = (field: string, compile: () => unknown): void => {
    try {
      compile();
    } catch (error) {
      throw new FlipgateError("invalid_request", `target: ${field}: ${messageOf(error)}`);
    }
  };
  const credential = findPlainCredential(target);
  if (credential) {
    const how =
      target.type === "http" ? 'write { "$secret": NAME } in its place' : 'name it in "secret" or "headers"';
    throw new FlipgateError(
      "invalid_request",
      `target: ${credential} looks like a credential. Store it as a secret, and ${how}.`,
    );
  }
  if (target.type === "http") {
    check("body", () => compileBody(target.body));
    check("response", () => compileResponse(target.response ?? {}));
    return;
  }
  check("messages", () => compileMessages(target.messages ?? []));
  const reserved = ["model", "messages", "stream"].find((key) => target.params?.[key]);
  if (reserved)
    throw new FlipgateError("invalid_request", `target: params.${reserved}: Flipgate sets this itself`);
}
