import { randomBytes } from "node:crypto";
import { FlipgateError, type MonitorSettings } from "@flipgate/schema";
import { openWebhook, putWebhook } from "@flipgate/store";
import { checkAddress } from "@flipgate/targets";
import type { Scope } from "../scope.ts";
import { type AddressSettings, addressPolicy } from "../targets/connections.ts";
import { SECRET_PREFIX } from "./payload.ts";

/** The check on targets' addresses. A token in the path or the query is let be, since this URL is stored sealed. */
export function checkWebhookAddress(env: AddressSettings, address: string): void {
  const { username, password, origin } = new URL(address);
  if (username || password)
    throw new FlipgateError(
      "invalid_request",
      "webhook: a user name or a password cannot be part of its URL.",
    );
  checkAddress(origin, addressPolicy(env));
}

function masked(address: string): string {
  return `${new URL(address).origin}/***`;
}

/**
 * Seals the webhook's URL and key, and gives the settings without them, and the key if it is new. The masked URL
 * stands for the stored one, so that a monitor can be read, edited and sent back.
 */
export async function sealWebhook(
  { env, team, project }: Scope,
  { webhook, webhook_secret, webhook_format, ...settings }: MonitorSettings,
): Promise<{ settings: MonitorSettings; newSecret?: string }> {
  if (!webhook) {
    if (webhook_secret) throw new FlipgateError("invalid_request", "webhook_secret: it needs a webhook.");
    await putWebhook(team, project.name, undefined);
    return { settings };
  }
  checkWebhookAddress(env, webhook);
  const stored = await openWebhook(team, project.name);
  const url = stored && webhook === masked(stored.url) ? stored.url : webhook;
  if (url === masked(url)) throw new FlipgateError("invalid_request", "webhook: give its whole URL.");
  const known = webhook_secret ?? stored?.secret;
  const secret = known ?? SECRET_PREFIX + randomBytes(32).toString("base64");
  await putWebhook(team, project.name, { url, secret });
  const format = webhook_format ?? (new URL(url).hostname === "hooks.slack.com" ? "slack" : "standard");
  return {
    settings: { ...settings, webhook: masked(url), webhook_format: format },
    newSecret: known ? undefined : secret,
  };
}
