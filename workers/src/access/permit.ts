import {
  type ApiKey,
  FlipgateError,
  type Operation,
  PERMISSIONS,
  type Permission,
  PROJECT,
  permissionFor,
  permissionsOf,
} from "@flipgate/schema";

/** `key` is absent in Flipgate's own background work, which needs no permission. */
export function requirePermission(
  key: ApiKey | undefined,
  permission: Permission,
  what: string = PERMISSIONS[permission],
): void {
  if (!key || permissionsOf(key).includes(permission)) return;
  const needed = permission === "manage" ? "an owner's key" : `the permission "${permission}"`;
  throw new FlipgateError(
    "forbidden",
    `The key "${key.name}" has the role ${key.role}, and may not ${what}. That needs ${needed}.`,
  );
}

/** It looks nothing up, so a refusal tells nothing of what exists. */
export function permit(key: ApiKey, operation: Operation, project: string | undefined): void {
  const permission = permissionFor(operation);
  if (permission === "any") return;
  requirePermission(key, permission);
  if (!key.projects || operation.narrows) return;
  if (operation.path.startsWith(PROJECT) && key.projects.includes(project ?? "")) return;
  throw new FlipgateError(
    "forbidden",
    `The key "${key.name}" works only within these projects: ${key.projects.join(", ")}.`,
  );
}
