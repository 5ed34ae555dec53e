import { type Client, createClient } from "@flipgate/client";
import { HttpUrl, validate } from "@flipgate/schema";

function setting(name: string, meaning: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new Error(`Set ${name} to ${meaning}.`);
  return value;
}

/** A client for FLIPGATE_URL, with FLIPGATE_KEY unless another key is given. */
export function connect(otherKey?: string): Client {
  const url = setting("FLIPGATE_URL", "the server's address, such as http://127.0.0.1:8787");
  const key = otherKey ?? setting("FLIPGATE_KEY", "your team's key; `flipgate team create` makes one");
  // fetch would quote such a key in its own complaint.
  if (/[^\x20-\x7e]/.test(key))
    throw new Error("The key holds a line break or another character that no key has.");
  return createClient({ url: validate(HttpUrl, url, "FLIPGATE_URL"), key });
}
