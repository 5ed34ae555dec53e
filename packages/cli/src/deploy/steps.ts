import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createClient } from "@flipgate/client";
import { messageOf } from "@flipgate/schema";
import { CREDENTIALS } from "../server/credentials.ts";
import { warn } from "../terminal.ts";
import type { Wrangler } from "./wrangler.ts";

const HEALTH_WAIT_MS = 90_000;

function names(json: string): string[] {
  return (JSON.parse(json) as { name: string }[]).map(({ name }) => name);
}

/** Any other failure says nothing about what there is. */
function unlessAbsent(error: unknown): undefined {
  if (!/(Worker|Queue) "[^"]+" (not found|does not exist)/.test(messageOf(error))) throw error;
}

/** wrangler would create only the queues that the Worker sends to, and then fail on the dead letters'. */
export async function prepareQueues({ queues, read }: Wrangler): Promise<void> {
  for (const queue of queues) {
    if ((await read("queues", "info", queue).catch(unlessAbsent)) !== undefined) continue;
    await read("queues", "create", queue);
    warn(`Created the queue ${queue}.`);
  }
}

/** It comes before the Worker, so that new code never meets an old schema. */
export async function prepareDatabase({ database, read }: Wrangler): Promise<void> {
  if (!names(await read("d1", "list", "--json")).includes(database)) {
    await read("d1", "create", database);
    warn(`Created the database ${database}.`);
  }
  // It redraws its whole table after each migration, so its output is shown only if it fails.
  await read("d1", "migrations", "apply", database, "--remote");
  warn("The database has every migration.");
}

/** Only those that the Worker lacks: a new encryption key would make every stored secret unreadable. */
export async function missingSecrets({ read }: Wrangler, data: string): Promise<Record<string, string>> {
  const listed = await read("secret", "list", "--format", "json").catch(unlessAbsent);
  const present = names(listed ?? "[]");
  const missing = Object.entries(CREDENTIALS).filter(([name]) => !present.includes(name));
  if (missing.length === 0) return {};
  if (await mkdir(data, { recursive: true, mode: 0o700 })) await writeFile(join(data, ".gitignore"), "*\n");
  return Object.fromEntries(
    missing.map(([name, obtain]) => {
      warn(`Setting ${name}, ${process.env[name] ? "from the environment" : `which is kept in ${data}`}.`);
      return [name, obtain(data)];
    }),
  );
}

/** wrangler creates the bucket. Gives the Worker's address, if it has one. */
export async function upload(
  { run, outputFile }: Wrangler,
  folder: string,
  secrets: Record<string, string>,
): Promise<string | undefined> {
  const file = join(folder, "secrets.json");
  await writeFile(file, JSON.stringify(secrets), { mode: 0o600 });
  await run("deploy", ...(Object.keys(secrets).length > 0 ? ["--secrets-file", file] : []));
  const lines = (await readFile(outputFile, "utf8")).trim().split("\n");
  const targets = lines.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
  return targets.find((target) => target.startsWith("https://"));
}

/** A new address can take a while to resolve. */
export async function awaitHealth(url: string): Promise<void> {
  const signal = AbortSignal.timeout(HEALTH_WAIT_MS);
  const client = createClient({ url, retries: 0 });
  for (let problem = "No answer."; ; await setTimeout(2_000)) {
    try {
      await client.health({ signal });
      return;
    } catch (error) {
      if (signal.aborted) throw new Error(`Flipgate was deployed, but ${url}/health is not well. ${problem}`);
      problem = messageOf(error);
    }
  }
}
