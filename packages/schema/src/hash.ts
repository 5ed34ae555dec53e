import { hash } from "node:crypto";
import { stringify } from "safe-stable-stringify";

export function sha256(text: string | Uint8Array): string {
  return hash("sha256", text, "hex");
}

/** JSON with its keys sorted at every depth. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? "null";
}

/** A hash that ignores the order of keys. */
export function contentHash(value: unknown): string {
  return sha256(canonicalJson(value));
}
