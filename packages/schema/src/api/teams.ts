import { z } from "zod";
import { Name, Time } from "../primitives.ts";
import { HeaderText, Origin } from "../target.ts";
import { Deleted, type Operation, PageQuery, page } from "./operation.ts";

export const Secret = z.object({ name: Name, origins: z.array(z.string()), updated_at: Time });
export type Secret = z.infer<typeof Secret>;

export const teamOperations = {
  health: {
    method: "get",
    path: "/health",
    summary: "Say whether requests can be served",
    access: "public",
    response: z.object({ status: z.literal("ok") }),
  },
  createTeam: {
    method: "post",
    path: "/v1/teams",
    summary: "Create a team and its owner's key",
    access: "operator",
    body: z.strictObject({ slug: Name }),
    response: z.object({ slug: Name, key: z.string().describe("Shown this once") }),
  },
  getTeam: {
    method: "get",
    path: "/v1/team",
    summary: "Name the team that the key belongs to",
    response: z.object({ slug: Name, key_name: z.string() }),
  },
  putSecret: {
    method: "put",
    path: "/v1/secrets/{name}",
    summary: "Store a secret, and the origins that it may be sent to",
    body: z.strictObject({
      value: z.string().trim().min(1).max(8192).pipe(HeaderText),
      origins: z.array(Origin).min(1).max(50),
    }),
    response: Secret,
  },
  listSecrets: {
    method: "get",
    path: "/v1/secrets",
    summary: "List secrets, without their values",
    query: PageQuery,
    response: page(Secret),
  },
  deleteSecret: {
    method: "delete",
    path: "/v1/secrets/{name}",
    summary: "Delete a secret",
    response: Deleted,
  },
} as const satisfies Record<string, Operation>;
