import { setTimeout as sleep } from "node:timers/promises";
import { Fault, HttpTarget, messageOf, parseJson, type Question } from "@flipgate/schema";
import { faultOf } from "@flipgate/targets";
import { type Pipeline, type PipelineLimits, PipelineStopped } from "./pipeline.ts";

const RETRIES = 3;
const FIRST_PAUSE_MS = 500;

/** Nothing listens there. It may be starting, so this is worth retrying, but it is no fault of one case. */
class Absent extends Fault {}

/** A server on this machine that speaks as an http target does. */
export function httpPipeline(url: string, { concurrency, timeoutMs }: PipelineLimits): Pipeline {
  const closing = new AbortController();

  async function attempt(question: Question): Promise<string | Fault> {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(question),
        redirect: "manual",
        signal: AbortSignal.any([timeout, closing.signal]),
      });
      const text = await response.text();
      return response.ok ? text : faultOf(response.status, response.headers, text, []);
    } catch (error) {
      if (timeout.aborted) return new Fault("invalid", `The pipeline gave no reply within ${timeoutMs} ms`);
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const Kind = cause.code === "ECONNREFUSED" || cause.code === "ENOTFOUND" ? Absent : Fault;
      return new Kind("transient", `Cannot reach ${url}: ${messageOf(cause) || cause.code}`);
    }
  }

  return {
    concurrency: HttpTarget.shape.concurrency.parse(concurrency),
    async ask(question) {
      for (let retry = 0; ; retry++) {
        const result = await attempt(question);
        if (typeof result === "string") return parseJson(result, "The pipeline's reply");
        if (retry === RETRIES || !["transient", "rate_limit"].includes(result.kind)) {
          throw result instanceof Absent || result.kind === "permanent"
            ? new PipelineStopped(result.message)
            : result;
        }
        await sleep(result.retryAfterMs ?? FIRST_PAUSE_MS * 2 ** retry, undefined, {
          signal: closing.signal,
        });
      }
    },
    close: async () => closing.abort(),
  };
}
