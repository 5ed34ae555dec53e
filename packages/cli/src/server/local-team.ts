import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ApiError, createClient } from "@flipgate/client";
import type { Server } from "./index.ts";

export function localKeyFile({ data }: Server): string {
  return join(data, "local-key");
}

/** Makes the team `local`, and keeps its key beside the operator's token, so that there is someone to sign in as. */
export async function createLocalTeam(server: Server): Promise<void> {
  const { key } = await createClient({ url: server.url, key: server.adminToken }).createTeam({
    body: { slug: "local" },
  });
  writeFileSync(localKeyFile(server), `${key}\n`, { mode: 0o600, flush: true });
}

/** A sign-in link for FLIPGATE_KEY if this server knows it, or else for the team `local`. */
export async function signInLink(server: Server): Promise<{ slug: string; url: string } | undefined> {
  const file = localKeyFile(server);
  for (const key of [process.env.FLIPGATE_KEY, existsSync(file) && readFileSync(file, "utf8").trim()]) {
    if (!key) continue;
    const client = createClient({ url: server.url, key });
    try {
      return { ...(await client.getTeam()), ...(await client.createSignInLink({ body: {} })) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
  return undefined;
}
