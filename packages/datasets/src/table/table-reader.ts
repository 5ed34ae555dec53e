import type { FileReader } from "../read/file-reader.ts";
import { type Fields, invalid, isFields, quote, setPath } from "../values.ts";
import { type Cell, cellText, readCell } from "./cells.ts";
import type { Column } from "./columns.ts";
import { findHeader, HEADER_ROWS, planColumns } from "./header.ts";

/** Turns the rows of a CSV file or a worksheet into cases, one row at a time. */
export class TableReader {
  readonly #reader: FileReader;
  readonly #prefix: string;
  #held: { cells: Cell[]; place: string }[] | undefined = [];
  #names: string[] = [];
  #columns: { column: Column; index: number }[] = [];

  constructor(reader: FileReader, sheet?: string) {
    this.#reader = reader;
    this.#prefix = sheet === undefined ? "" : `sheet ${quote(sheet)}, `;
  }

  row(cells: Cell[], number: number): void {
    if (!cells.some(cellText)) return;
    const place = `${this.#prefix}row ${number}`;
    if (!this.#held) this.#read(cells, place);
    else if (this.#held.push({ cells, place }) === HEADER_ROWS) this.end();
  }

  /** Settles the header, and reads the rows that waited for it. */
  end(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    const found =
      findHeader(
        held.map((row) => row.cells),
        this.#reader.mapping,
      ).index % held.length;
    const header = held[found];
    if (!header) return;
    for (const { place } of held.slice(0, found)) this.#reader.note("above the header, so not read.", place);
    this.#names = header.cells.map(cellText);
    this.#columns = planColumns(this.#names, this.#reader, `${this.#reader.name}, ${header.place}`)
      .flatMap((column, index) => (column ? { column, index } : []))
      // A whole `context` or `expect` goes in before the columns that add to it.
      .sort((a, b) => a.column.path.length - b.column.path.length);
    for (const { cells, place } of held.slice(found + 1)) this.#read(cells, place);
  }

  #read(cells: Cell[], place: string): void {
    const where = `${this.#reader.name}, ${place}`;
    // Files that were joined repeat their header.
    if (this.#names.length > 1 && this.#names.every((name, index) => name === cellText(cells[index]))) return;
    const stray = cells.findIndex((cell, index) => !this.#names[index] && cellText(cell));
    if (stray >= 0 && stray > this.#names.findIndex(Boolean)) {
      const problem = `${quote(cellText(cells[stray]))} is in column ${stray + 1}, which has no header.`;
      throw invalid(where, `${problem} Name the column, or put quotes around text that holds the separator.`);
    }
    if (stray >= 0) this.#reader.note(`column ${stray + 1} has no header, and was left out.`);
    const fields: Fields = { input: "" };
    for (const { column, index } of this.#columns) {
      const cell = cells[index];
      if (!cell || !cellText(cell)) continue;
      const [root = "", key] = column.path;
      if (key !== undefined && root in fields && !isFields(fields[root])) {
        throw invalid(
          where,
          `${root} must be a JSON object for column ${quote(this.#names[index] ?? "")} to add to it.`,
        );
      }
      setPath(fields, column.path, readCell(cell, column));
    }
    this.#reader.add(fields, place);
  }
}
