import type { KeyRequest } from "@flipgate/schema";
import { type Team, withKey } from "./team.ts";

/** The same team, as a new key sees it. */
export async function newKey(team: Team, request: Partial<KeyRequest>): Promise<Team & { id: string }> {
  const { id, key } = await team.client.createKey({ body: { name: request.role ?? "laptop", ...request } });
  return { ...withKey(team.url, team.slug, key), id };
}
