import { sha256 } from "@flipgate/schema/hash";
import { and, eq, gt, lte, type SQL } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { sessions } from "./tables/sessions.ts";
import { type Bindings, now } from "./team.ts";
import { type Caller, findCallerByHash } from "./teams.ts";

type Kind = typeof sessions.$inferSelect.kind;

function live(kind: Kind, token: string): SQL | undefined {
  return and(eq(sessions.hash, sha256(token)), eq(sessions.kind, kind), gt(sessions.expires_at, now()));
}

/** Gives a token that stands for the caller's key, and is stored only as a hash. */
export async function issueToken(
  { team: { db }, keyHash }: Caller,
  kind: Kind,
  seconds: number,
): Promise<{ token: string; expires_at: string }> {
  const token = Buffer.from(crypto.getRandomValues(new Uint8Array(24))).toString("base64url");
  const expires_at = new Date(Date.now() + seconds * 1000).toISOString();
  await db.batch([
    db.delete(sessions).where(lte(sessions.expires_at, now())),
    db.insert(sessions).values({ hash: sha256(token), kind, key_hash: keyHash, expires_at }),
  ]);
  return { token, expires_at };
}

/** The key is looked up each time, so a session ends when its key does. */
export async function findSessionCaller(bindings: Bindings, token: string): Promise<Caller | undefined> {
  const [row] = await drizzle(bindings.DB).select().from(sessions).where(live("session", token));
  return row && findCallerByHash(bindings, row.key_hash);
}

/** Deletes the token and says whose it was, in one statement, so that only one of two racing requests gets it. */
export async function spendToken(bindings: Bindings, kind: Kind, token: string): Promise<Caller | undefined> {
  const [row] = await drizzle(bindings.DB).delete(sessions).where(live(kind, token)).returning();
  return row && findCallerByHash(bindings, row.key_hash);
}
