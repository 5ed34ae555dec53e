// Writes the next migration from the tables in packages/store.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const list = (): string[] => readdirSync("migrations").filter((name) => name.endsWith(".sql"));

const before = new Set(list());
execFileSync("drizzle-kit", ["generate", ...process.argv.slice(2)], { stdio: "inherit" });

// drizzle cannot declare this. Without it SQLite keeps each key twice, and D1 bills each result as two rows written.
for (const name of list().filter((name) => !before.has(name))) {
  const path = `migrations/${name}`;
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace(/(CREATE TABLE `results` \([^;]*\));/, "$1 WITHOUT ROWID;"),
  );
}
