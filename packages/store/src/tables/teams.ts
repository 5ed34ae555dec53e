import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const teams = sqliteTable("teams", {
  id: text().primaryKey(),
  slug: text().notNull().unique(),
  created_at: text().notNull(),
});

export const apiKeys = sqliteTable("api_keys", {
  hash: text().primaryKey(),
  team_id: text()
    .notNull()
    .references(() => teams.id),
  id: text().notNull(),
  name: text().notNull(),
  created_at: text().notNull(),
});

export const secrets = sqliteTable(
  "secrets",
  {
    team_id: text().notNull(),
    name: text().notNull(),
    sealed: text().notNull(),
    origins: text({ mode: "json" }).$type<string[]>().notNull(),
    updated_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.name] })],
);
