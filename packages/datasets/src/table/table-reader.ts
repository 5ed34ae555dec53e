import { readTest } from "../dialects/promptfoo.ts";
import { isPromptfooHeader, testInRow } from "../dialects/promptfoo-row.ts";
import type { FileReader } from "../read/file-reader.ts";
import { type Fields, invalid, isFields, quote, setPath } from "../values.ts";
import { type Cell, cellText, faultIn, readCell } from "./cells.ts";
import { findHeader, HEADER_ROWS, planColumns } from "./header.ts";

type RowReader = (cells: Cell[], place: string) => void;

interface TableOptions {
  sheet?: string;
  /** Pass over a table that has no input column. */
  needsInput?: boolean;
}

function caseRows(names: string[], reader: FileReader, headerPlace: string): RowReader {
  const columns = planColumns(names, reader, `${reader.name}, ${headerPlace}`)
    .flatMap((column, index) => (column ? { column, index, name: quote(names[index] ?? "") } : []))
    // A whole `context` or `expect` goes in before the columns that add to it.
    .sort((a, b) => a.column.path.length - b.column.path.length);
  return (cells, place) => {
    const fields: Fields = {};
    for (const { column, index, name } of columns) {
      const cell = cells[index];
      if (!cell || !cellText(cell)) continue;
      if (typeof cell === "object" && cell.value === undefined) {
        throw invalid(`${reader.name}, ${place}`, `column ${name} holds ${cell.text}.`);
      }
      const [root = "", key] = column.path;
      if (key !== undefined && root in fields && !isFields(fields[root])) {
        throw invalid(
          `${reader.name}, ${place}`,
          `${root} must be a JSON object for column ${name} to add to it.`,
        );
      }
      const value = readCell(cell, column);
      if (value === undefined) {
        throw invalid(
          `${reader.name}, ${place}`,
          `column ${name} cannot hold ${quote(cellText(cell))}: ${faultIn(cell, column)}`,
        );
      }
      setPath(fields, column.path, value);
    }
    if (Object.keys(fields).length > 0) reader.add({ input: "", ...fields }, place);
    else reader.note("nothing in the columns that are read, so no case.", place);
  };
}

/** Turns the rows of a CSV file or a worksheet into cases, one row at a time. */
export class TableReader {
  readonly #reader: FileReader;
  readonly #options: TableOptions;
  #held: { cells: Cell[]; place: string }[] | undefined = [];
  #names: string[] = [];
  #readRow: RowReader | undefined;

  constructor(reader: FileReader, options: TableOptions = {}) {
    this.#reader = reader;
    this.#options = options;
  }

  row(cells: Cell[], number: number): void {
    // A table copied from a chat keeps its code fence.
    if (!cells.some(cellText) || (cells.length === 1 && /^```\w*$/.test(cellText(cells[0])))) return;
    const { sheet } = this.#options;
    const place = sheet === undefined ? `row ${number}` : `sheet ${quote(sheet)}, row ${number}`;
    if (!this.#held) this.#read(cells, place);
    else if (this.#held.push({ cells, place }) === HEADER_ROWS) this.end();
  }

  /** Settles the header, and reads the rows that waited for it. */
  end(): void {
    const [reader, held] = [this.#reader, this.#held ?? []];
    this.#held = undefined;
    const { index } = findHeader(
      held.map((row) => row.cells),
      reader.mapping,
    );
    const header = held[index];
    if (!header) return;
    const names = Array.from(header.cells, cellText);
    const promptfoo = isPromptfooHeader(names);
    if (this.#options.needsInput && !promptfoo && !names.some((name) => reader.mapping.isInput(name))) return;
    for (const { place } of held.slice(0, index)) reader.note("above the header, so not read.", place);
    this.#names = names;
    this.#readRow = promptfoo
      ? (cells, place) => readTest(testInRow(names, cells.map(cellText)), reader, place)
      : caseRows(names, reader, header.place);
    for (const { cells, place } of held.slice(index + 1)) this.#read(cells, place);
  }

  #read(cells: Cell[], place: string): void {
    const names = this.#names;
    if (!this.#readRow) return;
    // Files that were joined repeat their header.
    if (names.length > 1 && names.every((name, index) => name === cellText(cells[index]))) return;
    const stray = cells.findLastIndex((cell, index) => !names[index] && cellText(cell));
    if (stray > names.findIndex(Boolean)) {
      const problem = `${quote(cellText(cells[stray]))} is in column ${stray + 1}, which has no header.`;
      const fix = "Name the column, or put quotes around text that holds the separator.";
      throw invalid(`${this.#reader.name}, ${place}`, `${problem} ${fix}`);
    }
    // Data frames write their index first, under no name.
    if (stray >= 0) this.#reader.note(`column ${stray + 1} has no header, and was left out.`);
    this.#readRow(cells, place);
  }
}
