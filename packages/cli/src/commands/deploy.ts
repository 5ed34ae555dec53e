import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HttpUrl, validate } from "@flipgate/schema";
import { shellWord } from "@flipgate/schema/wording";
import type { Command } from "commander";
import { awaitHealth, missingSecrets, prepareDatabase, prepareQueues, upload } from "../deploy/steps.ts";
import { openWrangler } from "../deploy/wrangler.ts";
import { ownCommand } from "../invocation.ts";
import { accessSettings, privateHostSettings } from "../server/operator-settings.ts";
import { print, warn } from "../terminal.ts";

interface Options {
  dryRun?: boolean;
  addEncryptionKey?: boolean;
  data: string;
  url?: string;
}

async function deploy(folder: string, options: Options): Promise<void> {
  const given = validate(HttpUrl.optional(), options.url, "--url");
  // Sent as secrets, which outlast a deploy that does not name them. Plain variables would be dropped.
  const settings = { ...privateHostSettings(), ...accessSettings() };
  const wrangler = await openWrangler(folder);
  if (options.dryRun) {
    await wrangler.run("deploy", "--dry-run");
    return print(
      "Nothing was sent. A deploy would create what is missing, migrate, upload and check /health.",
    );
  }
  const secrets = await missingSecrets(wrangler, options);
  for (const [name, value] of Object.entries(settings)) warn(`Setting ${name} to ${value}.`);
  await prepareDatabase(wrangler);
  await prepareQueues(wrangler);
  const found = await upload(wrangler, folder, { ...secrets, ...settings });
  const url = given ?? found;
  if (!url)
    throw new Error("Flipgate was deployed, but wrangler named no address to check. Give it with --url.");
  await awaitHealth(url);
  if (secrets.FLIPGATE_ADMIN_TOKEN) {
    const data = process.env.FLIPGATE_ADMIN_TOKEN ? "" : ` --data ${shellWord(options.data)}`;
    warn(`Create a team:\n  FLIPGATE_URL=${shellWord(url)} ${ownCommand()} team create my-team${data}`);
  }
  print(url);
}

export function define(command: Command): void {
  command
    .option("--dry-run", "check the upload and list its bindings, with no account or network")
    .option("--data <dir>", "where to keep the secrets that are made", ".flipgate-deploy")
    .option(
      "--add-encryption-key",
      "seal with a new key from now on; `encryption reseal` moves what is stored",
    )
    .option("--url <url>", "check health here, and not at the workers.dev address")
    .action(async (options: Options) => {
      const folder = await mkdtemp(join(tmpdir(), "flipgate-deploy-"));
      await deploy(folder, options).finally(() => rm(folder, { recursive: true, force: true }));
    });
}
