import { type Monitor, Trace } from "@flipgate/schema";
import { DAY_MS, firstKeptDay } from "./days.ts";
import { Redactor } from "./redactor.ts";
import { parseItem, reject } from "./sift.ts";
import { Span } from "./spans/span.ts";
import type { TraceBody } from "./totals.ts";

/** A project's rules for what may be stored, as they stand at one moment. */
export class Intake {
  readonly #redactor: Redactor;
  readonly #retentionDays: number;
  readonly #earliest: number;
  readonly #latest: number;

  constructor({ redaction, retention_days }: Pick<Monitor, "redaction" | "retention_days">, now: number) {
    this.#redactor = new Redactor(redaction);
    this.#retentionDays = retention_days;
    this.#earliest = Date.parse(firstKeptDay(now, retention_days));
    this.#latest = now + DAY_MS;
  }

  /** The moment in UTC, if it is one that is kept. */
  #time(moment: number): string {
    if (moment < this.#earliest)
      reject(`time: it is older than the retention period of ${this.#retentionDays} days`);
    if (!(moment <= this.#latest)) reject("time: it is more than a day in the future");
    return new Date(moment).toISOString();
  }

  /** The trace as it is to be stored. */
  admit(value: unknown): TraceBody {
    const trace = parseItem(Trace, value);
    trace.time = this.#time(Date.parse(trace.time));
    return this.#redactor.trace(trace);
  }

  /** The span as it is to be stored. */
  admitSpan(value: unknown): Span {
    const span = parseItem(Span, value);
    this.#time(span.start);
    return this.#redactor.span(span);
  }
}
