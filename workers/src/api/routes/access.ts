import {
  type accessOperations,
  FlipgateError,
  MemberName,
  type MemberSettings,
  type Privileges,
  validate,
} from "@flipgate/schema";
import {
  createKey,
  deleteMember,
  findKey,
  findMember,
  listKeys,
  listLog,
  listMembers,
  now,
  putMember,
  revokeKey,
  rotateKey,
} from "@flipgate/store";
import { found, type HandlersOf } from "../route.ts";

function refuse(message: string): never {
  throw new FlipgateError("invalid_request", message);
}

function lastOwner(): never {
  throw new FlipgateError(
    "conflict",
    "That would take away the team's last owner key that does not expire. Create another first, or rotate it.",
  );
}

function toPrivileges({ role, grants = [], projects = null }: MemberSettings): Privileges {
  if (!role) refuse("role: missing.");
  if (role === "owner" && projects) refuse("projects: an owner has every project. Use the role editor.");
  return { role, grants, projects };
}

export const accessHandlers: HandlersOf<typeof accessOperations> = {
  listMembers: ({ team, query }) => listMembers(team, query),
  async putMember({ team, params, body }) {
    const name = validate(MemberName, params.name, "The member's name");
    const privileges = toPrivileges({ ...(await findMember(team, name)), ...body });
    return (await putMember(team, name, privileges)) ?? lastOwner();
  },
  async deleteMember({ team, params: { name } }) {
    found(await findMember(team, name), `member "${name}"`);
    return { deleted: (await deleteMember(team, name)) || lastOwner() };
  },

  listKeys: ({ team, query }) => listKeys(team, query),
  async createKey({ team, body: { name, member, expires_at: expiry, ...settings } }) {
    const expires_at = expiry ? new Date(expiry).toISOString() : null;
    if (expires_at && expires_at <= now()) refuse("expires_at: it is in the past.");
    if (member && Object.keys(settings).length > 0)
      refuse("member: a member's key has the member's role, grants and projects. Leave them out.");
    const key = await createKey(team, {
      name,
      expires_at,
      ...(member ? { member } : toPrivileges(settings)),
    });
    return found(key, `member "${member}"`);
  },
  async rotateKey({ team, params: { id }, body }) {
    const key = await rotateKey(team, found(await findKey(team, id), `key ${id}`), body.grace_seconds);
    if (!key) throw new FlipgateError("conflict", `The key ${id} has been revoked or rotated already.`);
    return key;
  },
  async revokeKey({ team, params: { id } }) {
    const key = found(await revokeKey(team, id), `key ${id}`);
    return key.status === "revoked" ? key : lastOwner();
  },

  listLog: ({ team, key, query }) => listLog(team, query, key.projects),
};
