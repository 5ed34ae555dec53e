/**
 * - `transient`: worth another attempt.
 * - `rate_limit`: the endpoint wants fewer calls.
 * - `rejected`: this call would fail again, and if no call ever succeeds the settings are wrong.
 * - `invalid`: this case would fail again, which says nothing of the others.
 * - `permanent`: every call would fail, as with a bad key or a spent quota.
 */
export type FaultKind = "transient" | "rate_limit" | "rejected" | "invalid" | "permanent";

export interface FaultFacts {
  kind: FaultKind;
  message: string;
  retryAfterMs?: number;
}

/** A call to an endpoint that gave no usable answer. Its message is safe to store and to show. */
export class Fault extends Error implements FaultFacts {
  readonly kind: FaultKind;
  readonly retryAfterMs?: number;

  constructor(kind: FaultKind, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}
