import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Only cases that have been flaky or broken have a row. */
export const flakiness = sqliteTable(
  "flakiness",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    dataset: text().notNull(),
    pipeline: text().notNull(),
    case_id: text().notNull(),
    flaky_runs: integer().notNull(),
    broken_runs: integer().notNull(),
    last_run: text().notNull(),
    last_seen_at: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.team_id, table.project, table.dataset, table.pipeline, table.case_id] }),
  ],
);

export const quarantines = sqliteTable(
  "quarantines",
  {
    team_id: text().notNull(),
    project: text().notNull(),
    dataset: text().notNull(),
    case_id: text().notNull(),
    reason: text().notNull(),
    expires_at: text().notNull(),
    created_by: text().notNull(),
    created_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.project, table.dataset, table.case_id] })],
);
