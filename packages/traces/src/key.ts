import { hash } from "node:crypto";

/** Keeps the sample independent of any sampling by hashed id that the sender has done. */
const SEED = "flipgate-sample-1";
const PSEUDONYM = /^redacted-([\w-]{16})$/;

/** 96 bits that stand for a trace's id in the ledger, and rank it: the sample is the lowest keys. */
export function keyOf(id: string): string {
  return PSEUDONYM.exec(id)?.[1] ?? hash("sha256", `${SEED} ${id}`, "base64url").slice(0, 16);
}

/** What is stored for an id that holds something sensitive. Both name the same trace. */
export function pseudonymOf(id: string): string {
  return `redacted-${keyOf(id)}`;
}
