import { LIMITS } from "@flipgate/schema";
import { format, isDateFormat, isValidFormat } from "numfmt";
import type { FileReader } from "../read/file-reader.ts";
import { CASE_TOO_LARGE } from "../read/size.ts";
import { caseTable } from "../table/case-table.ts";
import type { Cell } from "../table/cells.ts";
import { type TableLayout, TableReader } from "../table/table-reader.ts";
import { invalid, quote, tooLarge } from "../values.ts";
import type { CaseFile } from "./format.ts";
import { readWorkbook, type Sheet, TextCollector, type Workbook } from "./workbook.ts";
import { Archive } from "./zip.ts";

const MAX_COLUMNS = 16_384;

function columnIndex(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? "A";
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** The last row of each block of cells merged downwards, by its first cell. They are listed after the rows. */
function mergedBlocks(archive: Archive, sheet: Sheet): Map<string, number> {
  const blocks = new Map<string, number>();
  let tail = "";
  archive.readText(sheet.path, (text) => {
    const window = tail + text;
    for (const [, first = "", last] of window.matchAll(
      /mergeCell ref=["']([A-Z]{1,3}\d{1,7}):[A-Z]{1,3}(\d{1,7})["']/g,
    )) {
      if (blocks.size < 4 * LIMITS.cases) blocks.set(first, Number(last));
    }
    tail = window.slice(-64);
  });
  return blocks;
}

function toCell(text: string, { t: type = "n", s: style }: Record<string, string>, book: Workbook): Cell {
  if (text === "") return "";
  if (type === "s") return book.sharedText(Number(text));
  if (type === "b") return text === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return text;
  const value = Number(text);
  const code = book.formats[Number(style ?? 0)];
  // Excel keeps 15 digits; any beyond them are noise from binary fractions.
  if (!code || /^general$/i.test(code) || !isValidFormat(code))
    return { text: String(Number(value.toPrecision(15))), value };
  return isDateFormat(code) ? format(code, value + book.dateShift) : { text: format(code, value), value };
}

function readSheet(archive: Archive, book: Workbook, sheet: Sheet, layout: TableLayout): void {
  const { file } = layout;
  const table = new TableReader(layout, book.sheets.length > 1 ? sheet.name : undefined);
  const blocks = mergedBlocks(archive, sheet);
  const carried = new Map<number, { cell: Cell; until: number }>();
  const collector = new TextCollector();
  let cells: Cell[] = [];
  let attributes: Record<string, string> = {};
  let [row, column, size, formula] = [0, -1, 0, false];
  const where = (): string => `${file}, sheet ${quote(sheet.name)}, row ${row}`;

  const closeCell = (): void => {
    const text = collector.take();
    const broken = attributes.t === "e" || (formula && text === "" && attributes.t !== "str");
    const cell: Cell = broken
      ? { text: text || "a formula that was never calculated" }
      : toCell(text, attributes, book);
    if (cell !== "" && column < MAX_COLUMNS) cells[column] = cell;
    const until = blocks.get(attributes.r ?? "");
    if (until !== undefined) carried.set(column, { cell, until });
  };
  const closeRow = (): void => {
    if (cells.length === 0) return;
    for (const [index, { cell, until }] of carried) {
      if (row <= until) cells[index] ??= cell;
      else carried.delete(index);
    }
    table.row(cells, row);
  };
  const found = archive.readXml(sheet.path, {
    open(tag, given) {
      if (tag === "row") [row, column, size, cells] = [Number(given.r ?? row + 1), -1, 0, []];
      else if (tag === "c")
        [attributes, column, formula] = [given, given.r ? columnIndex(given.r) : column + 1, false];
      else if (tag === "f") formula = true;
      else collector.toggle(tag, true);
    },
    text(text) {
      size += text.length;
      if (size > 2 * LIMITS.caseBytes) throw tooLarge(where(), CASE_TOO_LARGE);
      collector.add(text);
    },
    close(tag) {
      if (tag === "c") closeCell();
      else if (tag === "row") closeRow();
      else collector.toggle(tag, false);
    },
  });
  if (!found) throw invalid(file, `sheet ${quote(sheet.name)} is missing from the workbook.`);
  table.end();
}

export function readVisibleSheets(file: CaseFile, layout: TableLayout): void {
  const archive = new Archive(file);
  const book = readWorkbook(archive, file.name);
  for (const sheet of book.sheets) if (!sheet.hidden) readSheet(archive, book, sheet, layout);
}

/** Reads each visible sheet that has an input column; if none has, the first sheet that holds a table. */
export function readXlsx(file: CaseFile, reader: FileReader): void {
  const archive = new Archive(file);
  const book = readWorkbook(archive, file.name);
  const gaveCases = (sheet: Sheet, needsInput: boolean): boolean => {
    const before = reader.cases.length;
    readSheet(archive, book, sheet, caseTable(reader, needsInput));
    return reader.cases.length > before;
  };
  const visible = book.sheets.filter((sheet) => !sheet.hidden);
  const withInput = visible.length > 1 ? visible.filter((sheet) => gaveCases(sheet, true)) : [];
  const read = withInput.length > 0 ? withInput : [visible.find((sheet) => gaveCases(sheet, false))];
  for (const sheet of book.sheets.filter((other) => !read.includes(other))) {
    reader.note(
      `sheet ${quote(sheet.name)} was left out: it ${sheet.hidden ? "is hidden" : "has no input column"}.`,
    );
  }
}
