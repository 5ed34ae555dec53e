import type { Member, Page, PageQuery, Privileges } from "@flipgate/schema";
import { and, isNull } from "drizzle-orm";
import { keepsOwner } from "./keys.ts";
import { readPage } from "./paging.ts";
import { apiKeys, members } from "./tables/teams.ts";
import { now, owned, type Team } from "./team.ts";

function present({ team_id: _team, ...member }: typeof members.$inferSelect): Member {
  return member;
}

export async function findMember(team: Team, name: string): Promise<Member | undefined> {
  const [row] = await team.db
    .select()
    .from(members)
    .where(owned(team, members, { name }));
  return row && present(row);
}

export function listMembers(team: Team, query: PageQuery): Promise<Page<Member>> {
  return readPage(team, query, { table: members, where: owned(team, members), by: "name", present });
}

/** Changes the member's keys too. Undefined if that would leave the team without a lasting owner's key. */
export async function putMember(
  team: Team,
  name: string,
  privileges: Privileges,
): Promise<Member | undefined> {
  const safe = privileges.role === "owner" ? undefined : keepsOwner(team, "member", name);
  const [[row]] = await team.db.batch([
    team.db
      .insert(members)
      .values({ team_id: team.id, name, ...privileges, created_at: now() })
      .onConflictDoUpdate({ target: [members.team_id, members.name], set: privileges, setWhere: safe })
      .returning(),
    team.db
      .update(apiKeys)
      .set(privileges)
      .where(and(owned(team, apiKeys, { member: name }), isNull(apiKeys.revoked_at), safe)),
  ]);
  return row && present(row);
}

/** Revokes the member's keys too. False if that would leave the team without a lasting owner's key. */
export async function deleteMember(team: Team, name: string): Promise<boolean> {
  const safe = keepsOwner(team, "member", name);
  const [{ meta }] = await team.db.batch([
    team.db.delete(members).where(and(owned(team, members, { name }), safe)),
    team.db
      .update(apiKeys)
      .set({ revoked_at: now() })
      .where(and(owned(team, apiKeys, { member: name }), isNull(apiKeys.revoked_at), safe)),
  ]);
  return meta.changes > 0;
}
