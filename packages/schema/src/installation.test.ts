import { expect, test } from "vitest";
import { ENCRYPTION_KEY, encryptionKeyNames, nextEncryptionKeyName, PrivateHosts } from "./installation.ts";

const key = (suffix: string) => ENCRYPTION_KEY + suffix;

test("encryption keys are ordered by number, and no two names share one", () => {
  const names = ["_9", "", "_10", "_1", "_02", "_OLD"].map(key);
  expect(encryptionKeyNames([...names, "DB"])).toEqual(["_10", "_9", ""].map(key));
  expect(["", "_9"].map(key).map(nextEncryptionKeyName)).toEqual(["_2", "_10"].map(key));
});

test.each(["*", "", "a,,b", "http://db.internal", "db.internal:80", "10.1", "10/8", "10.0.0.0/33"])(
  "%j is not a list of private hosts",
  (list) => expect(PrivateHosts.safeParse(list).success).toBe(false),
);
