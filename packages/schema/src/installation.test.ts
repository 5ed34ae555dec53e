import { expect, test } from "vitest";
import { ENCRYPTION_KEY, encryptionKeyNames, nextEncryptionKeyName } from "./installation.ts";

const key = (suffix: string) => ENCRYPTION_KEY + suffix;

test("encryption keys are ordered by number, and no two names share one", () => {
  const names = ["_9", "", "_10", "_1", "_02", "_OLD"].map(key);
  expect(encryptionKeyNames([...names, "DB"])).toEqual(["_10", "_9", ""].map(key));
  expect(["", "_9"].map(key).map(nextEncryptionKeyName)).toEqual(["_2", "_10"].map(key));
});
