import { setTimeout as sleep } from "node:timers/promises";
import { HttpTarget, messageOf, parseJson, type Question } from "@flipgate/schema";
import { type Pipeline, type PipelineLimits, PipelineStopped } from "./pipeline.ts";

const RETRIES = 3;
const FIRST_PAUSE_MS = 500;
const TRANSIENT = [408, 429, 500, 502, 503, 504];
/** These would be the answer to every case. */
const PERMANENT = [401, 403, 405];

type Attempt = { text: string } | { error: Error; retryAfterMs?: number };

/** A server on this machine that speaks as an http target does. */
export function httpPipeline(url: string, { concurrency, timeoutMs }: PipelineLimits): Pipeline {
  const closing = new AbortController();

  async function attempt(question: Question): Promise<Attempt> {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(question),
        signal: AbortSignal.any([timeout, closing.signal]),
      });
      const text = await response.text();
      if (response.ok) return { text };
      const message = `${url} answered ${response.status}: ${text.slice(0, 300)}`;
      if (PERMANENT.includes(response.status)) return { error: new PipelineStopped(message) };
      if (!TRANSIENT.includes(response.status)) return { error: new Error(message) };
      return {
        error: new Error(message),
        retryAfterMs: Number(response.headers.get("retry-after")) * 1000 || 0,
      };
    } catch (error) {
      if (timeout.aborted) return { error: new Error(`The pipeline gave no reply within ${timeoutMs} ms`) };
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const Fault = ["ECONNREFUSED", "ENOTFOUND"].includes(cause.code ?? "") ? PipelineStopped : Error;
      return { error: new Fault(`Cannot reach ${url}: ${messageOf(cause) || cause.code}`), retryAfterMs: 0 };
    }
  }

  return {
    concurrency: HttpTarget.shape.concurrency.parse(concurrency),
    async ask(question) {
      for (let retry = 0; ; retry++) {
        const result = await attempt(question);
        if ("text" in result) return parseJson(result.text, "The pipeline's reply");
        const { error, retryAfterMs } = result;
        if (retryAfterMs === undefined || retryAfterMs > timeoutMs || retry === RETRIES) throw error;
        await sleep(retryAfterMs || FIRST_PAUSE_MS * 2 ** retry, undefined, { signal: closing.signal });
      }
    },
    close: async () => closing.abort(),
  };
}
