import { FlipgateError } from "@flipgate/schema";
import ipaddr from "ipaddr.js";

/** What to do with private addresses: allow all, refuse all, or allow those on a list of `PrivateHosts`. */
export type AddressPolicy = "allow" | "refuse" | readonly string[];

const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|internal|lan|home\.arpa)$/;
const CREDENTIAL_PARAMETER = /^(key|code|sig|.*(api[-_]?key|token|secret|password|signature))$/i;

function isPrivate(host: string): boolean {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() !== "unicast" : PRIVATE_NAME.test(host);
}

function covers(entry: string, host: string): boolean {
  if (!ipaddr.isValid(host)) return entry.startsWith("*.") ? host.endsWith(entry.slice(1)) : host === entry;
  const address = ipaddr.process(host);
  if (ipaddr.isValid(entry)) return ipaddr.process(entry).toString() === address.toString();
  if (!ipaddr.isValidCIDR(entry)) return false;
  const [network, bits] = ipaddr.parseCIDR(entry);
  return network.kind() === address.kind() && address.match(network, bits);
}

function mayCall(hostname: string, policy: AddressPolicy): boolean {
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  if (policy === "allow" || !isPrivate(host)) return true;
  return policy !== "refuse" && policy.some((entry) => covers(entry, host));
}

/** Refuses a URL that holds a credential, which would be stored and shown, or that points inside a network. */
export function checkAddress(address: string, privateAddresses: AddressPolicy): void {
  const url = new URL(address);
  if (
    url.username ||
    url.password ||
    [...url.searchParams.keys()].some((key) => CREDENTIAL_PARAMETER.test(key))
  ) {
    throw new FlipgateError(
      "invalid_request",
      `The URL for ${url.origin} holds a credential. Store it as a secret, and send it with "secret" or "headers".`,
    );
  }
  if (!mayCall(url.hostname, privateAddresses)) {
    throw new FlipgateError(
      "invalid_request",
      `${url.origin} is a private address, which this installation does not call. ` +
        "Reach such a pipeline with `flipgate run --local URL`, or ask the operator to list it in FLIPGATE_PRIVATE_HOSTS.",
    );
  }
}
