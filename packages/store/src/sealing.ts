import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { FlipgateError } from "@flipgate/schema";
import type { Team } from "./team.ts";

const CIPHER = "aes-256-gcm";

/** Each team has its own key for each purpose, derived from the installation's. */
function keyOf(team: Team, purpose: string): Buffer {
  const master = team.bindings.FLIPGATE_ENCRYPTION_KEY;
  if (!master || master.length < 32) {
    throw new FlipgateError(
      "unavailable",
      "The operator must set FLIPGATE_ENCRYPTION_KEY to 32 random bytes in base64.",
    );
  }
  return createHmac("sha256", master).update(`${purpose}:${team.id}`).digest();
}

/** `bound` is authenticated with the value, so a row that was edited or moved does not open. */
export function seal(team: Team, value: string, bound: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyOf(team, "seal"), nonce);
  cipher.setAAD(Buffer.from(bound));
  const text = Buffer.concat([cipher.update(value, "utf8"), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
}

export function unseal(team: Team, sealed: string, bound: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv(CIPHER, keyOf(team, "seal"), bytes.subarray(0, 12));
  decipher.setAAD(Buffer.from(bound));
  decipher.setAuthTag(bytes.subarray(12, 28));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

/** A name for a value that gives nothing of it away. */
export function fingerprint(team: Team, value: string): string {
  return createHmac("sha256", keyOf(team, "fingerprint")).update(value).digest("hex").slice(0, 16);
}
