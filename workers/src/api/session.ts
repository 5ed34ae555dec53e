import { FlipgateError } from "@flipgate/schema";
import { parse, serialize } from "hono/utils/cookie";

export const SESSION_SECONDS = 7 * 24 * 60 * 60;

/** Browsers share cookies among a host's ports, so each local server names its own. */
function cookieName({ protocol, port }: URL): string {
  return protocol === "https:" ? "__Host-flipgate" : `flipgate-${port || 80}`;
}

/** The Set-Cookie header that starts a session, or with no token ends it. */
export function sessionCookie(request: Request, token = ""): string {
  const url = new URL(request.url);
  return serialize(cookieName(url), token, {
    path: "/",
    httpOnly: true,
    sameSite: "Strict",
    secure: url.protocol === "https:",
    maxAge: token ? SESSION_SECONDS : 0,
  });
}

/** SameSite alone would trust sibling subdomains and other ports, so the browser must vouch for the origin. */
export function requireOwnOrigin({ headers, method, url }: Request): void {
  const site = headers.get("sec-fetch-site");
  const origin = headers.get("origin");
  const reads = method === "GET" || method === "HEAD";
  if (site === "same-origin" || (site === "none" && reads)) return;
  if (site === null && (origin === null ? reads : origin === new URL(url).origin)) return;
  throw new FlipgateError(
    "forbidden",
    "A session works only from the dashboard's own pages. From anywhere else, send a key.",
  );
}

export function sessionToken(request: Request): string | undefined {
  const name = cookieName(new URL(request.url));
  const token = parse(request.headers.get("cookie") ?? "", name)[name];
  if (token) requireOwnOrigin(request);
  return token;
}
