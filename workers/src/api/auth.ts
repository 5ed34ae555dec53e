import { timingSafeEqual } from "node:crypto";
import { FlipgateError } from "@flipgate/schema";
import { sha256 } from "@flipgate/schema/hash";
import { type Caller, findCaller, findSessionCaller } from "@flipgate/store";
import type { Env } from "../env.ts";
import { sessionToken } from "./session.ts";

function bearerToken(request: Request): string {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (!token)
    throw new FlipgateError("unauthorized", "Send a key in the header `Authorization: Bearer KEY`.");
  return token;
}

function isOperator(env: Env, token: string): boolean {
  const digest = (text: string): Buffer => Buffer.from(sha256(text));
  return (
    Boolean(env.FLIPGATE_ADMIN_TOKEN) &&
    timingSafeEqual(digest(token), digest(env.FLIPGATE_ADMIN_TOKEN ?? ""))
  );
}

export async function requireOperator(env: Env, request: Request): Promise<void> {
  const token = bearerToken(request);
  if (isOperator(env, token)) return;
  const code = (await findCaller(env, token)) ? "forbidden" : "unauthorized";
  throw new FlipgateError(code, "This needs the operator's token, FLIPGATE_ADMIN_TOKEN.");
}

export async function requireCaller(env: Env, request: Request): Promise<Caller> {
  const session = request.headers.has("authorization") ? undefined : sessionToken(request);
  if (session) {
    const signedIn = await findSessionCaller(env, session);
    if (signedIn) return signedIn;
    throw new FlipgateError("unauthorized", "The session has ended. Sign in again.");
  }
  const token = bearerToken(request);
  const caller = await findCaller(env, token);
  if (caller) return caller;
  if (isOperator(env, token))
    throw new FlipgateError("forbidden", "This needs a team's key. The operator's token acts for no team.");
  throw new FlipgateError("unauthorized", "The key is not valid. It may have expired or been revoked.");
}
