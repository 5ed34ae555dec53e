import type { MonitorSettings } from "@flipgate/schema";
import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const monitors = sqliteTable(
  "monitors",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    settings: text({ mode: "json" }).$type<MonitorSettings>().notNull(),
    updated_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project] })],
);
