import { FlipgateError } from "@flipgate/schema";
import ipaddr from "ipaddr.js";

export type AddressPolicy = "allow" | "refuse";

const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|internal|lan|home\.arpa)$/;
const CREDENTIAL_PARAMETER = /^(key|code|sig|.*(api[-_]?key|token|secret|password|signature))$/i;

function isPrivate(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  return ipaddr.isValid(host) ? ipaddr.process(host).range() !== "unicast" : PRIVATE_NAME.test(host);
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
  if (privateAddresses === "refuse" && isPrivate(url.hostname)) {
    throw new FlipgateError(
      "invalid_request",
      `${url.origin} is a private address, which this installation does not call. ` +
        "Reach such a pipeline with `flipgate run --local URL`.",
    );
  }
}
