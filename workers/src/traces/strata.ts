import { LIMITS } from "@flipgate/schema";
import { emptyTotals, type Totals } from "@flipgate/traces";
import { CANDIDATE, WAITING } from "./tables.ts";

/** One category on one day. */
export interface Stratum {
  id: number;
  day: string;
  category: string;
  /** The largest possible sample lies at or below this key, so a trace above it needs no place in the index. */
  cutoff: string | null;
  /** How many have joined the index since the cutoff was last lowered. */
  candidates: number;
  totals: Totals;
}

type StratumRow = Omit<Stratum, "totals"> & { totals: string };

/** The strata that one transaction changes, each read once and written once. */
export class Strata {
  readonly #sql: SqlStorage;
  readonly #byId = new Map<number, Stratum>();
  readonly #byName = new Map<string, Stratum>();
  readonly #fullDays = new Set<string>();

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  #load(query: string, ...values: (string | number)[]): Stratum | undefined {
    const [row] = this.#sql.exec<StratumRow>(query, ...values).toArray();
    if (!row) return undefined;
    const stratum = { ...row, totals: JSON.parse(row.totals) };
    this.#byId.set(row.id, stratum);
    this.#byName.set(row.day + row.category, stratum);
    return stratum;
  }

  byId(id: number): Stratum {
    return this.#byId.get(id) ?? (this.#load("SELECT * FROM strata WHERE id = ?", id) as Stratum);
  }

  find(day: string, category: string): Stratum | undefined {
    return (
      this.#byName.get(day + category) ??
      this.#load("SELECT * FROM strata WHERE day = ? AND category = ?", day, category)
    );
  }

  open(day: string, category: string): Stratum {
    const insert = "INSERT INTO strata (day, category, totals) VALUES (?, ?, ?) RETURNING *";
    return (
      this.find(day, category) ??
      (this.#load(insert, day, category, JSON.stringify(emptyTotals())) as Stratum)
    );
  }

  isFull(day: string): boolean {
    const count = "SELECT count(*) AS n FROM strata WHERE day = ? AND category <> ?";
    if (
      !this.#fullDays.has(day) &&
      this.#sql.exec<{ n: number }>(count, day, WAITING).one().n >= LIMITS.categories
    )
      this.#fullDays.add(day);
    return this.#fullDays.has(day);
  }

  /** Call once the transaction's traces are written. */
  save(): void {
    for (const stratum of this.#byId.values()) {
      if (stratum.candidates >= LIMITS.samplePerCategory) this.#lowerCutoff(stratum);
      const { id, cutoff, candidates, totals } = stratum;
      this.#sql.exec(
        "UPDATE strata SET traces = ?, revision = revision + 1, cutoff = ?, candidates = ?, totals = ? WHERE id = ?",
        ...[totals.traces, cutoff, candidates, JSON.stringify(totals), id],
      );
    }
  }

  #lowerCutoff(stratum: Stratum): void {
    stratum.candidates = 0;
    stratum.cutoff = this.#sql
      .exec<{ key: string }>(
        `SELECT key FROM traces INDEXED BY sample WHERE stratum = ? AND candidate > 0 AND candidate = ?
         ORDER BY key LIMIT 1 OFFSET ?`,
        ...[stratum.id, CANDIDATE.settled, LIMITS.samplePerCategory - 1],
      )
      .one().key;
  }
}
