import type { Context } from "hono";
import type { AppEnv } from "./api/route.ts";

/** The paths that the dashboard's router answers. Its scripts and styles, under /assets, never reach the Worker. */
export const DASHBOARD_PATHS = ["/", "/sign-in", "/reference", "/projects/*"];

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No string can become markup or code, whatever a model wrote.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

export async function serveDashboard(c: Context<AppEnv>): Promise<Response> {
  const page = await c.env.ASSETS.fetch(new URL("/", c.req.url));
  return c.html(await page.text(), 200, {
    "content-security-policy": POLICY,
    "cross-origin-opener-policy": "same-origin",
    "referrer-policy": "same-origin",
  });
}
