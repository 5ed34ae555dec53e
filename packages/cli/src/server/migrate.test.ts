import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "./migrate.ts";

test("applies each migration once, whole or not at all, and refuses data from a later version", async () => {
  const options = { cf: false, modules: true, script: "export default {}", d1Databases: ["DB"] };
  const miniflare = new Miniflare({ ...convertV4MiniflareOptions(options), enableDevRegistry: false });
  const folder = mkdtempSync(join(tmpdir(), "flipgate-"));
  onTestFinished(() => miniflare.dispose().then(() => rmSync(folder, { recursive: true })));
  const db = await miniflare.getD1Database("DB");
  const write = (name, ...sql) => writeFileSync(join(folder, name), sql.join(";--> statement-breakpoint\n"));

  write("0000_first.sql", "CREATE TABLE notes (text)", "INSERT INTO notes VALUES ('first')");
  expect(await migrate(db, folder)).toBe(true);
  write("0001_second.sql", "INSERT INTO notes VALUES ('second')", "DROP TABLE absent");
  await expect(migrate(db, folder)).rejects.toThrow("absent");
  write("0001_second.sql", "INSERT INTO notes VALUES ('second')");
  expect(await migrate(db, folder)).toBe(false);
  expect(await db.prepare("SELECT text FROM notes").raw()).toEqual([["first"], ["second"]]);

  rmSync(join(folder, "0001_second.sql"));
  await expect(migrate(db, folder)).rejects.toThrow("another version of Flipgate");
});
