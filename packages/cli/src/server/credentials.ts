import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const DEFAULT_DATA = ".flipgate";
export const ADMIN_TOKEN_FILE = "admin-token";

function keep(file: string, make: () => string): string {
  if (!existsSync(file)) {
    // Renamed into place, so that a crash cannot leave half a key.
    writeFileSync(`${file}.new`, `${make()}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const value = readFileSync(file, "utf8").trim();
  if (!value) throw new Error(`${file} is empty`);
  return value;
}

/** The Worker's secrets: from the environment, or else made once and kept in the data folder. */
export const CREDENTIALS = {
  FLIPGATE_ADMIN_TOKEN: (data: string): string =>
    process.env.FLIPGATE_ADMIN_TOKEN ||
    keep(join(data, ADMIN_TOKEN_FILE), () => randomBytes(32).toString("hex")),
  FLIPGATE_ENCRYPTION_KEY(data: string): string {
    const key =
      process.env.FLIPGATE_ENCRYPTION_KEY ||
      keep(join(data, "encryption-key"), () => randomBytes(32).toString("base64"));
    if (/^[A-Za-z0-9+/]{43}=?$/.test(key)) return key;
    throw new Error("FLIPGATE_ENCRYPTION_KEY must be 32 bytes in base64, as from `openssl rand -base64 32`");
  },
};

export function credentials(data: string): Record<keyof typeof CREDENTIALS, string> {
  return {
    FLIPGATE_ADMIN_TOKEN: CREDENTIALS.FLIPGATE_ADMIN_TOKEN(data),
    FLIPGATE_ENCRYPTION_KEY: CREDENTIALS.FLIPGATE_ENCRYPTION_KEY(data),
  };
}
