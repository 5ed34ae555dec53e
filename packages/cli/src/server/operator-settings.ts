import { AccessSettings, PrivateHosts, validate } from "@flipgate/schema";

/** The list of private hosts, if the environment gives one. */
export function privateHostSettings(): Record<string, string> {
  const list = process.env.FLIPGATE_PRIVATE_HOSTS;
  if (!list) return {};
  return { FLIPGATE_PRIVATE_HOSTS: validate(PrivateHosts, list, "FLIPGATE_PRIVATE_HOSTS").join(",") };
}

/** The settings of single sign-on, if the environment gives any. One without the other is a mistake. */
export function accessSettings(): Record<string, string> {
  const isGiven = Object.keys(AccessSettings.shape).some((name) => process.env[name]);
  return isGiven ? validate(AccessSettings, { ...process.env }, "The environment") : {};
}
