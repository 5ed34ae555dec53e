import { FlipgateError, type Identity, permissionsOf, type sessionOperations } from "@flipgate/schema";
import {
  type Caller,
  findCaller,
  findMemberships,
  findSessionCaller,
  issueToken,
  spendToken,
} from "@flipgate/store";
import { findVisitor, signOn } from "../../access/single-sign-on.ts";
import type { HandlersOf } from "../route.ts";
import { requireOwnOrigin, SESSION_SECONDS, sessionCookie, sessionToken } from "../session.ts";

const LINK_SECONDS = 10 * 60;

export function identify({ slug, key }: Caller): Identity {
  return { slug, key_name: key.name, key, permissions: permissionsOf(key) };
}

export const sessionHandlers: HandlersOf<typeof sessionOperations> = {
  async createSignInLink(call) {
    // Otherwise a session could renew itself for ever.
    if (!call.c.req.header("authorization"))
      throw new FlipgateError("forbidden", "A sign-in link needs a key, and not a session.");
    const { token, expires_at } = await issueToken(call, "link", LINK_SECONDS);
    const url = new URL("/sign-in", call.c.req.url);
    if (call.body.next) url.searchParams.set("next", call.body.next);
    // A fragment reaches neither logs nor link previews.
    url.hash = token;
    return { url: url.href, expires_at };
  },
  async createSession({ c, env, body }) {
    requireOwnOrigin(c.req.raw);
    const caller = await ("team" in body
      ? signOn(env, c.req.raw, body.team)
      : "key" in body
        ? findCaller(env, body.key)
        : spendToken(env, "link", body.token));
    if (!caller)
      throw new FlipgateError(
        "unauthorized",
        "token" in body
          ? "The link has expired or was already used. `flipgate open` makes a new one."
          : "The key is not valid.",
      );
    const { token } = await issueToken(caller, "session", SESSION_SECONDS);
    c.header("set-cookie", sessionCookie(c.req.raw, token));
    return identify(caller);
  },
  async getSession({ c, env }) {
    const token = sessionToken(c.req.raw);
    const caller = token && (await findSessionCaller(env, token));
    return { session: caller ? identify(caller) : null };
  },
  async getSingleSignOn({ c, env }) {
    const visitor = await findVisitor(env, c.req.raw);
    const memberships = visitor ? await findMemberships(env, visitor.email) : [];
    return { email: visitor?.email ?? null, teams: memberships.map(({ slug }) => slug) };
  },
  async deleteSession({ c, env }) {
    const token = sessionToken(c.req.raw);
    if (token) {
      await spendToken(env, "session", token);
      c.header("set-cookie", sessionCookie(c.req.raw));
    }
    return { deleted: true };
  },
};
