import type { Delivery, Page, PageQuery } from "@flipgate/schema";
import { readPage } from "./paging.ts";
import { seal, unseal, webhookBound } from "./sealing.ts";
import { deliveries, webhooks } from "./tables/alarms.ts";
import { owned, type Team } from "./team.ts";

/** Whoever has a Slack webhook's URL can post to it, so the URL is as secret as the key. */
export interface Webhook {
  url: string;
  secret: string;
}

export type DeliveryRecord = typeof deliveries.$inferSelect;

export async function putWebhook(team: Team, project: string, webhook: Webhook | undefined): Promise<void> {
  if (!webhook) return void (await team.db.delete(webhooks).where(owned(team, webhooks, { project })));
  const sealed = seal(team, JSON.stringify(webhook), webhookBound(project));
  await team.db
    .insert(webhooks)
    .values({ team_id: team.id, project, sealed })
    .onConflictDoUpdate({ target: [webhooks.team_id, webhooks.project], set: { sealed } });
}

/** Undefined too if it was sealed with another encryption key. */
export async function openWebhook(team: Team, project: string): Promise<Webhook | undefined> {
  const row = await team.db
    .select()
    .from(webhooks)
    .where(owned(team, webhooks, { project }))
    .get();
  const json = row && unseal(team, row.sealed, webhookBound(project));
  return json ? JSON.parse(json) : undefined;
}

/** The pending delivery that is due first, which may be later than now. */
export function findNextDelivery(team: Team, project: string): Promise<DeliveryRecord | undefined> {
  const where = owned(team, deliveries, { project, status: "pending" });
  return team.db.select().from(deliveries).where(where).orderBy(deliveries.due_at).limit(1).get();
}

export async function updateDelivery(
  team: Team,
  { project, alarm_id, id }: DeliveryRecord,
  change: Partial<DeliveryRecord>,
): Promise<void> {
  await team.db
    .update(deliveries)
    .set(change)
    .where(owned(team, deliveries, { project, alarm_id, id }));
}

export function listDeliveries(
  team: Team,
  project: string,
  alarm_id: string,
  query: PageQuery,
): Promise<Page<Delivery>> {
  return readPage(team, query, {
    table: deliveries,
    where: owned(team, deliveries, { project, alarm_id }),
    by: "id",
    present: ({ id, event, status, attempts, error, created_at }) => ({
      id,
      event,
      status,
      attempts,
      error,
      created_at,
    }),
  });
}
