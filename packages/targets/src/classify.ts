import { Fault, type FaultKind } from "@flipgate/schema";
import { scrubText } from "./scrub.ts";

const SHOWN_CHARACTERS = 300;

/** A longer wait means a spent daily quota, not a busy minute. */
const LONGEST_WAIT_MS = 10 * 60_000;

const PERMANENT_CODE =
  /"(insufficient_quota|credit_balance_exhausted|(organization|project)_spend_limit_exceeded|organization_usage_limit_exceeded|invalid_api_key|model_not_found)"/;

export function retryAfterMs(headers: Headers, now: number): number | undefined {
  const exact = Number.parseFloat(headers.get("retry-after-ms") ?? "");
  if (exact >= 0) return exact;
  const header = headers.get("retry-after")?.trim();
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - now : Number(header) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function kindOf(status: number, body: string): FaultKind {
  if (status === 401 || status === 402 || PERMANENT_CODE.test(body)) return "permanent";
  if (status === 429) return "rate_limit";
  if (status === 408 || status === 409 || status >= 500) return "transient";
  return status < 400 || [403, 404, 405].includes(status) ? "rejected" : "invalid";
}

/** Secrets are masked before the text is cut, so that no part of one is left. */
export function quote(body: string, hidden: readonly string[]): string {
  const text = scrubText(body, hidden).replace(/\s+/g, " ").trim();
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : text;
}

/** What an answer other than 2xx means for this call and for the others. */
export function faultOf(status: number, headers: Headers, body: string, hidden: readonly string[]): Fault {
  const kind = kindOf(status, body);
  const detail = status < 400 ? `a redirect to ${headers.get("location")}, which is never followed` : body;
  const message = `The endpoint answered ${status}${detail && `: ${quote(detail, hidden)}`}`;
  const wait = kind === "rate_limit" || kind === "transient" ? retryAfterMs(headers, Date.now()) : undefined;
  if (wait !== undefined && wait > LONGEST_WAIT_MS) {
    return new Fault("permanent", `${message} (it asks for a wait of ${Math.round(wait / 60_000)} minutes)`);
  }
  return new Fault(kind, message, wait);
}
