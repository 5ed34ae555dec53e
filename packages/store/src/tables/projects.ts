import type { ProjectSettings, Target } from "@flipgate/schema";
import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const projects = sqliteTable(
  "projects",
  {
    team_id: text().notNull(),
    name: text().notNull(),
    settings: text({ mode: "json" }).$type<ProjectSettings>().notNull(),
    created_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.name] })],
);

export const targets = sqliteTable(
  "targets",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    name: text().notNull(),
    settings: text({ mode: "json" }).$type<Target>().notNull(),
    updated_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project, table.name] })],
);
