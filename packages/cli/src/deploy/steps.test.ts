import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { missingSecrets } from "./steps.ts";

test("a rotation adds the next key, replaces none, and does not bring back one that was removed", async () => {
  const data = mkdtempSync(join(tmpdir(), "flipgate-keys-"));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const present = [{ name: "FLIPGATE_ADMIN_TOKEN" }, { name: "FLIPGATE_ENCRYPTION_KEY_2" }];
  const wrangler = { read: async () => JSON.stringify(present) };
  expect(await missingSecrets(wrangler, { data })).toEqual({});
  const added = await missingSecrets(wrangler, { data, addEncryptionKey: true });
  expect(added).toEqual({
    FLIPGATE_ENCRYPTION_KEY_3: readFileSync(join(data, "encryption-key-3"), "utf8").trim(),
  });
  // As after an upload that failed.
  expect(await missingSecrets(wrangler, { data, addEncryptionKey: true })).toEqual(added);
});
