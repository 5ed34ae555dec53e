import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { apiKeys, members, teams } from "./tables/teams.ts";
import { type Bindings, openTeam, owned, type Team } from "./team.ts";
import { type Caller, findCallerByHash } from "./teams.ts";

export interface Membership {
  team: Team;
  slug: string;
  member: string;
}

/** One for each team with a member of that address. ASCII case is ignored, but the exact spelling comes first. */
export async function findMemberships(bindings: Bindings, email: string): Promise<Membership[]> {
  const rows = await drizzle(bindings.DB)
    .select({ id: teams.id, slug: teams.slug, member: members.name })
    .from(members)
    .innerJoin(teams, eq(teams.id, members.team_id))
    .where(sql`${members.name} = ${email} collate nocase`)
    .orderBy(teams.slug, desc(eq(members.name, email)), members.name);
  return rows
    .filter((row, index) => row.id !== rows[index - 1]?.id)
    .map(({ id, slug, member }) => ({ team: openTeam(bindings, id), slug, member }));
}

/** The holder of the member's key of that name and expiry, if it still works. */
export async function findMemberCaller(
  team: Team,
  key: { name: string; member: string; expires_at: string },
): Promise<Caller | undefined> {
  const [row] = await team.db
    .select({ hash: apiKeys.hash })
    .from(apiKeys)
    .where(and(owned(team, apiKeys, key), isNull(apiKeys.revoked_at)))
    .limit(1);
  return row && findCallerByHash(team.bindings, row.hash);
}
