import { type Answer, METRICS, type Reply } from "@flipgate/schema";
import type { Result } from "@flipgate/store";

const REASON_CHARACTERS = 400;
const IS_METRIC = new Set<string>(METRICS);

/** A conversation's figure is the sum over its turns, and is unknown if any of them is. */
export function total(replies: Reply[], figure: (reply: Reply) => number | undefined): number | null {
  const sum = replies.reduce((sum, reply) => sum + (figure(reply) ?? Number.NaN), 0);
  return replies.length === 0 || Number.isNaN(sum) ? null : sum;
}

export function toResult(answer: Answer): Result {
  const replies = answer.output ? [answer.output, ...(answer.output.turns ?? [])] : [];
  const cause =
    answer.status === "pass" ? undefined : answer.checks.find((check) => check.status === answer.status);
  const scores = answer.checks.flatMap(({ name, score }) =>
    IS_METRIC.has(name) && score !== undefined ? [[name, score]] : [],
  );
  const reason = answer.error ?? (cause && `${cause.name}: ${cause.reason}`);
  return {
    status: answer.status,
    refused: answer.refused,
    latency_ms: total(replies, (reply) => reply.latency_ms),
    cost_usd: total(replies, (reply) => reply.cost_usd),
    input_tokens: total(replies, (reply) => reply.usage?.input_tokens),
    output_tokens: total(replies, (reply) => reply.usage?.output_tokens),
    scores: scores.length > 0 ? Object.fromEntries(scores) : null,
    reason: reason?.slice(0, REASON_CHARACTERS).toWellFormed() ?? null,
    body: JSON.stringify(answer),
  };
}

export function errorResult(error: string, output: Answer["output"] = null): Result {
  return toResult({ status: "error", output, refused: false, checks: [], error });
}
