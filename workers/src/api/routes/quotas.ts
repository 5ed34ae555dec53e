import type { quotaOperations } from "@flipgate/schema";
import { changeQuotas, findTeam, type Team } from "@flipgate/store";
import type { Env } from "../../env.ts";
import { readUsage } from "../../quotas/usage.ts";
import { found, type HandlersOf } from "../route.ts";

async function requireTeam(env: Env, slug: string): Promise<Team> {
  return found(await findTeam(env, slug), `team "${slug}"`);
}

export const quotaHandlers: HandlersOf<typeof quotaOperations> = {
  async setQuotas({ env, params: { slug }, body }) {
    const team = await requireTeam(env, slug);
    return readUsage(env, { ...team, quotas: await changeQuotas(team, body) }, slug);
  },
  getTeamUsage: async ({ env, params: { slug } }) => readUsage(env, await requireTeam(env, slug), slug),
  getUsage: ({ env, team, slug }) => readUsage(env, team, slug),
};
