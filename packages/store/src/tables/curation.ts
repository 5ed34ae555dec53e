import type { DatasetSettings, Leak } from "@flipgate/schema";
import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Only what a team has set. A dataset without a row has the defaults. */
export const datasetSettings = sqliteTable(
  "dataset_settings",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    name: text().notNull(),
    settings: text({ mode: "json" }).$type<Partial<DatasetSettings>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project, table.name] })],
);

/** The texts lie in R2, under their hash. */
export const exampleSets = sqliteTable(
  "example_sets",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    name: text().notNull(),
    hash: text().notNull(),
    text_count: integer().notNull(),
    updated_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project, table.name] })],
);

/** A leak is open until it has a reason. `branch` is where it was last found. */
export const leaks = sqliteTable(
  "leaks",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    dataset: text().notNull(),
    id: text().notNull(),
    branch: text().notNull(),
    leak: text({ mode: "json" }).$type<Leak>().notNull(),
    reason: text(),
    accepted_by: text(),
    accepted_at: text(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project, table.dataset, table.id] })],
);
