import type { operatorOperations } from "@flipgate/schema";
import { findTeam, resealPage } from "@flipgate/store";
import { issueKey } from "../../access/issue-key.ts";
import { found, type HandlersOf } from "../route.ts";

export const operatorHandlers: HandlersOf<typeof operatorOperations> = {
  reseal: ({ env, body }) => resealPage(env, body),
  async recoverTeam({ env, params: { slug }, body }) {
    const team = await findTeam(env, slug);
    const key =
      team &&
      (await issueKey(
        team,
        { name: "recovered owner", role: "owner", grants: [], projects: null, expires_at: null },
        { actor: "operator", action: "recoverTeam", details: body },
      ));
    return found(key, `team "${slug}"`);
  },
};
