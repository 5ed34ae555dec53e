import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { ENCRYPTION_KEY, encryptionKeyNames, FlipgateError } from "@flipgate/schema";
import type { Bindings, Team } from "./team.ts";

const CIPHER = "aes-256-gcm";

type KeyName = `${typeof ENCRYPTION_KEY}${string}`;

/** Newest first. The newest seals, and all of them open. */
export function heldKeyNames(bindings: Bindings): KeyName[] {
  return encryptionKeyNames(Object.keys(bindings)) as KeyName[];
}

/** Each team has its own key for each purpose, derived from one of the installation's. */
function keyOf(team: Team, purpose: string, name = heldKeyNames(team.bindings)[0] ?? ENCRYPTION_KEY): Buffer {
  const master = team.bindings[name];
  if (!master || master.length < 32) {
    throw new FlipgateError("unavailable", `The operator must set ${name} to 32 random bytes in base64.`);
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

function open(key: Buffer, sealed: string, bound: string): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 12));
  decipher.setAAD(Buffer.from(bound));
  decipher.setAuthTag(bytes.subarray(12, 28));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

export function unseal(team: Team, sealed: string, bound: string): string | undefined {
  const [newest, ...older] = heldKeyNames(team.bindings);
  for (const name of [newest, ...older]) {
    const value = open(keyOf(team, "seal", name), sealed, bound);
    if (value !== undefined) return value;
  }
  return undefined;
}

export function isSealedWithNewest(team: Team, sealed: string, bound: string): boolean {
  return open(keyOf(team, "seal"), sealed, bound) !== undefined;
}

export function secretBound(name: string, origins: string[]): string {
  return JSON.stringify([name, origins]);
}

export function webhookBound(project: string): string {
  return `webhook ${project}`;
}

/** A name for a value that gives nothing of it away. It changes with the newest key. */
export function fingerprint(team: Team, value: string): string {
  return createHmac("sha256", keyOf(team, "fingerprint")).update(value).digest("hex").slice(0, 16);
}
