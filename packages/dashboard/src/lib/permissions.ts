import type { Permission } from "@flipgate/schema";
import { useApi } from "./api.ts";

/** Whether the session's key has a permission. It only hides what the server would refuse. */
export function useCan(): (permission: Permission) => boolean {
  const permissions = useApi("getSession", {}).data?.session?.permissions ?? [];
  return (permission) => permissions.includes(permission);
}
