import type { CheckServices } from "@flipgate/checks";
import type { Target } from "@flipgate/schema";
import type { CheckTargets, Team } from "@flipgate/store";
import type { Connection } from "@flipgate/targets";
import type { Env } from "../env.ts";
import { openConnection } from "../targets/connections.ts";
import { callTarget } from "./calls.ts";

export interface CheckConnections {
  embeddings?: Connection;
  tokenEmbeddings?: Connection;
  scorers: Map<string, Connection>;
}

export async function openCheckConnections(
  env: Env,
  team: Team,
  targets: CheckTargets,
): Promise<CheckConnections> {
  const open = (target: Target): Promise<Connection> => openConnection(env, team, target);
  const scorers = Object.entries(targets.scorers).map(
    async ([name, target]) => [name, await open(target)] as const,
  );
  return {
    scorers: new Map(await Promise.all(scorers)),
    embeddings: targets.embeddings && (await open(targets.embeddings)),
    tokenEmbeddings: targets.tokenEmbeddings && (await open(targets.tokenEmbeddings)),
  };
}

export function checkServices(
  env: Env,
  team: string,
  { embeddings, tokenEmbeddings, scorers }: CheckConnections,
): CheckServices {
  return {
    embed: embeddings && ((texts) => callTarget(env, team, embeddings, { embed: texts })),
    embedTokens:
      tokenEmbeddings &&
      ((inputs) =>
        callTarget(env, team, tokenEmbeddings, { post: { inputs, truncate: false } }) as Promise<
          number[][][]
        >),
    async post(name, body) {
      const scorer = scorers.get(name);
      if (!scorer) throw new Error(`The project has no target "${name}"`);
      return callTarget(env, team, scorer, { post: body });
    },
  };
}
