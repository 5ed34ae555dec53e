import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Miniflare } from "miniflare";

type Database = Awaited<ReturnType<Miniflare["getD1Database"]>>;

/** The table that `wrangler d1 migrations apply` keeps. */
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS d1_migrations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE,
  applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
)`;

/** Applies each new migration in one transaction with its record. Says whether the database was new. */
export async function migrate(db: Database, folder: string): Promise<boolean> {
  await db.prepare(CREATE_LEDGER).run();
  const { results } = await db.prepare("SELECT name FROM d1_migrations").all<{ name: string }>();
  const applied = results.map(({ name }) => name);
  const names = (await readdir(folder)).filter((name) => name.endsWith(".sql")).sort();
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) throw new Error(`The data was written by another version of Flipgate (migration ${unknown})`);

  for (const name of names.filter((name) => !applied.includes(name))) {
    const statements = (await readFile(join(folder, name), "utf8")).split("--> statement-breakpoint");
    await db.batch([
      ...statements.filter((sql) => sql.trim()).map((sql) => db.prepare(sql)),
      db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name),
    ]);
  }
  return applied.length === 0;
}
