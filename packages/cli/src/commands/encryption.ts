import type { Client } from "@flipgate/client";
import type { ResealedPage } from "@flipgate/schema";
import type { Command } from "commander";
import { connectOperator, type OperatorOptions, withOperator } from "../operator.ts";
import { addEncryptionKey, DEFAULT_DATA } from "../server/credentials.ts";
import { print, show } from "../terminal.ts";

const MAX_PASSES = 5;

type Totals = Omit<ResealedPage, "next_cursor">;

async function resealOnce(operator: Client): Promise<Totals> {
  let { next_cursor: cursor, ...totals } = await operator.reseal({ body: {} });
  while (cursor) {
    const page = await operator.reseal({ body: { cursor } });
    if (page.keys[0] !== totals.keys[0])
      throw new Error("The server's newest key changed meanwhile. Keep every key, and reseal again.");
    totals.checked += page.checked;
    totals.resealed += page.resealed;
    totals.unreadable.push(...page.unreadable);
    cursor = page.next_cursor;
  }
  return totals;
}

/** An old key is called unneeded only once a whole pass has found nothing under it. */
async function resealAll(operator: Client): Promise<Totals> {
  let resealed = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const totals = await resealOnce(operator);
    if (totals.resealed === 0) return { ...totals, resealed };
    resealed += totals.resealed;
  }
  throw new Error("Values are still being sealed with an older key. Keep every key, and reseal again.");
}

function describe({ keys: [newest, ...older], checked, resealed, unreadable }: Totals): string {
  const counts = `Resealed ${resealed} of ${checked} with ${newest}.`;
  if (unreadable.length > 0)
    return [counts, ...unreadable.map(({ team, kind, name }) => `Unreadable: ${team}, ${kind} ${name}`)].join(
      "\n",
    );
  return older.length > 0
    ? `${counts}\nNo longer needed, except to read a backup: ${older.join(", ")}.`
    : `${counts}\nThe server has no other key. If you have just added one, restart the server and reseal again.`;
}

export function define(command: Command): void {
  command
    .command("add")
    .description(
      "Add a key to the folder of `flipgate serve`. On Cloudflare, use `deploy --add-encryption-key`",
    )
    .option("--data <dir>", "the server's folder", DEFAULT_DATA)
    .action(({ data }: { data: string }) => {
      print(`Made ${addEncryptionKey(data)}. Back it up, restart the server, and then reseal.`);
    });
  withOperator(command.command("reseal"))
    .description("Seal every team's secrets and webhooks with the newest key, as the operator")
    .action(async (options: OperatorOptions) => {
      const totals = await resealAll(await connectOperator(options));
      show(options, totals, describe(totals));
      if (totals.unreadable.length > 0)
        throw new Error(
          "No key opens some values. Put their key back, or have their teams store them again.",
        );
    });
}
