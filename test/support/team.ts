import { randomUUID } from "node:crypto";
import { type Client, createClient } from "@flipgate/client";
import { inject } from "vitest";

export interface Team {
  slug: string;
  key: string;
  url: string;
  client: Client;
  /** What the CLI needs to act as this team. */
  env: { FLIPGATE_URL: string; FLIPGATE_KEY: string };
  /** A raw request with the team's key. `json` is sent as the body, by POST unless a method is named. */
  fetch(path: string, init?: RequestInit & { json?: unknown }): Promise<Response>;
}

export function sharedServer(): { url: string; adminToken: string } {
  return inject("server");
}

export async function newTeam({ url, adminToken } = sharedServer()): Promise<Team> {
  const operator = createClient({ url, key: adminToken });
  const { slug, key } = await operator.createTeam({ body: { slug: `team-${randomUUID()}` } });
  return withKey(url, slug, key);
}

export function withKey(url: string, slug: string, key: string): Team {
  return {
    slug,
    key,
    url,
    client: createClient({ url, key }),
    env: { FLIPGATE_URL: url, FLIPGATE_KEY: key },
    fetch(path, { json, ...init } = {}) {
      const headers = new Headers(init.headers);
      if (!headers.has("authorization")) headers.set("authorization", `Bearer ${key}`);
      if (json !== undefined) headers.set("content-type", "application/json");
      const body = json === undefined ? init.body : JSON.stringify(json);
      return fetch(url + path, { method: body ? "POST" : "GET", ...init, headers, body });
    },
  };
}
