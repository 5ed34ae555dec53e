import { PrivateHosts, validate } from "@flipgate/schema";

/** The list of private hosts, if the environment gives one. */
export function privateHostSettings(): Record<string, string> {
  const list = process.env.FLIPGATE_PRIVATE_HOSTS;
  if (!list) return {};
  return { FLIPGATE_PRIVATE_HOSTS: validate(PrivateHosts, list, "FLIPGATE_PRIVATE_HOSTS").join(",") };
}
