import { integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

/** What each ended run, study or sweep spent. It outlives their results. */
export const spending = sqliteTable(
  "spending",
  {
    team_id: text().notNull(),
    month: text().notNull(),
    work: text().notNull(),
    usd: real().notNull(),
    unpriced: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.team_id, table.month, table.work] }),
    uniqueIndex("spending_by_work").on(table.team_id, table.work),
  ],
);
