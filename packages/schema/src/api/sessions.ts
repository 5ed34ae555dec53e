import { z } from "zod";
import { Identity } from "../access.ts";
import { Time } from "../primitives.ts";
import { Deleted, type Operation } from "./operation.ts";

export const sessionOperations = {
  createSignInLink: {
    method: "post",
    path: "/v1/sign-in-links",
    permission: "read",
    narrows: true,
    summary: "Make a link that signs one browser in to the dashboard",
    description: "It works once, within ten minutes. It needs the key itself: a session cannot make one.",
    body: z.strictObject({
      next: z
        .string()
        .max(2000)
        .regex(/^\/projects\//, "expected a path under /projects/")
        .optional()
        .describe("The page to open"),
    }),
    response: z.object({ url: z.string(), expires_at: Time }),
  },
  createSession: {
    method: "post",
    path: "/v1/session",
    summary: "Exchange a key, or the token of a sign-in link, for a session cookie",
    access: "public",
    body: z.union([z.strictObject({ key: z.string().trim() }), z.strictObject({ token: z.string() })]),
    response: Identity,
  },
  getSession: {
    method: "get",
    path: "/v1/session",
    summary: "Say who the session cookie signs in, if anyone",
    access: "public",
    response: z.object({ session: Identity.nullable() }),
  },
  deleteSession: {
    method: "delete",
    path: "/v1/session",
    summary: "Sign out",
    access: "public",
    response: Deleted,
  },
} as const satisfies Record<string, Operation>;
