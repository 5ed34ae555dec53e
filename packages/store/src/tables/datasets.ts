import type { DatasetVersion } from "@flipgate/schema";
import { integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

export const datasetVersions = sqliteTable(
  "dataset_versions",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    name: text().notNull(),
    version: integer().notNull(),
    hash: text().notNull(),
    case_count: integer().notNull(),
    draft_count: integer().notNull(),
    categories: text({ mode: "json" }).$type<DatasetVersion["categories"]>().notNull(),
    created_at: text().notNull(),
    authors: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  },
  (table) => [
    primaryKey({ columns: [table.team_id, table.project, table.name, table.version] }),
    uniqueIndex("dataset_versions_by_hash").on(table.team_id, table.project, table.name, table.hash),
  ],
);

/** The latest upload on each branch. */
export const datasetHeads = sqliteTable(
  "dataset_heads",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    name: text().notNull(),
    branch: text().notNull(),
    hash: text().notNull(),
    updated_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project, table.name, table.branch] })],
);
