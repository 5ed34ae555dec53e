import {
  converse,
  LIMITS,
  messageOf,
  type Output,
  type Question,
  reportedError,
  TurnOutput,
  validate,
} from "@flipgate/schema";
import pLimit from "p-limit";
import { type Pipeline, PipelineStopped } from "./pipeline.ts";

export type Attempt = { output: Output } | { error: string };

const ERROR_LENGTH = 2_000;

async function askOnce(pipeline: Pipeline, question: Question): Promise<TurnOutput> {
  const started = performance.now();
  const reply = await pipeline.ask(question);
  const elapsed = Math.round(performance.now() - started);
  const error = reportedError(reply);
  if (error) throw new Error(error);
  const output = validate(TurnOutput, reply, "The pipeline's output");
  return { ...output, latency_ms: output.latency_ms ?? elapsed };
}

/** Answers cases, later turns included, within the pipeline's concurrency. Only PipelineStopped rejects. */
export function answerer(pipeline: Pipeline): (question: Question, turns: string[]) => Promise<Attempt> {
  const limit = pLimit(pipeline.concurrency);
  const conversations = new Map<string, Promise<Attempt>>();

  async function answer(question: Question, turns: string[]): Promise<Attempt> {
    try {
      const output = await converse(question, turns, (next) => askOnce(pipeline, next));
      if (Buffer.byteLength(JSON.stringify(output)) <= LIMITS.outputBytes) return { output };
      return { error: `The pipeline's output is larger than ${LIMITS.outputBytes} bytes` };
    } catch (error) {
      if (error instanceof PipelineStopped) throw error;
      return { error: messageOf(error).slice(0, ERROR_LENGTH) || "The pipeline reported an error" };
    } finally {
      limit.concurrency = pipeline.concurrency;
    }
  }

  return (question, turns) => {
    const start = (): Promise<Attempt> => limit(answer, question, turns);
    if (turns.length === 0) return start();
    // The turns of a conversation share an id, so two trials of it could take each other's replies.
    const attempt = conversations.get(question.id)?.then(start) ?? start();
    conversations.set(question.id, attempt);
    return attempt.finally(() => {
      if (conversations.get(question.id) === attempt) conversations.delete(question.id);
    });
  };
}
