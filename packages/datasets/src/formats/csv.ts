import type { Buffer } from "node:buffer";
import { LIMITS } from "@flipgate/schema";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { CASE_TOO_LARGE } from "../read/size.ts";
import { findHeader, HEADER_ROWS, type Header } from "../table/header.ts";
import { type TableLayout, TableReader } from "../table/table-reader.ts";
import { invalid, tooLarge } from "../values.ts";
import type { CaseFile } from "./format.ts";
import { utf8 } from "./text.ts";

export const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 2 * LIMITS.caseBytes,
};

const NEVER_CLOSED = "a quotation mark is never closed.";

/** The separator under which the header names the most columns. Counting characters is misled by prose. */
function separatorOf(bytes: Buffer, layout: TableLayout, usual: string): string {
  const start = bytes.subarray(0, 64 * 1024);
  const tried = [usual, ",", "\t", ";", "|"].map((delimiter) => {
    const rows = parse(start, { ...LENIENT, delimiter, to: HEADER_ROWS, skip_records_with_error: true });
    return { delimiter, ...findHeader(rows, layout) };
  });
  const splits = ({ width }: Header): number => Number(width > 1);
  tried.sort((a, b) => b.known - a.known || splits(b) - splits(a) || a.index - b.index || b.width - a.width);
  return tried[0]?.delimiter ?? usual;
}

/**
 * A cell such as `"Hello" she said` is common, and the parser keeps it as it is. It would do the same with a
 * quotation mark that was never closed, and take the rows up to the next one into the cell.
 */
function settleQuotes(cell: string, written: () => string, where: () => string): string {
  if (!cell.startsWith('"') || written().includes(`"${cell.replaceAll('"', '""')}"`)) return cell;
  const padded = /^"(.*)"[ ]+$/s.exec(cell)?.[1];
  if (padded === undefined && /[\r\n]/.test(cell)) throw invalid(where(), NEVER_CLOSED);
  return padded ?? cell;
}

export function readSeparated(file: CaseFile, layout: TableLayout, usual: string): void {
  const bytes = utf8(file);
  const table = new TableReader(layout);
  let [row, start] = [1, 0];
  const where = (): string => `${file.name}, row ${row}`;
  try {
    parse(bytes, {
      ...LENIENT,
      delimiter: separatorOf(bytes, layout, usual),
      on_record(cells: string[], { bytes: end }) {
        let text: string | undefined;
        const written = (): string => (text ??= bytes.toString("utf8", start, end));
        table.row(
          cells.map((cell) => settleQuotes(cell, written, where)),
          row,
        );
        [row, start] = [row + 1, end];
        return undefined;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw tooLarge(where(), CASE_TOO_LARGE);
    throw invalid(where(), error.code === "CSV_QUOTE_NOT_CLOSED" ? NEVER_CLOSED : error.message);
  }
  table.end();
}
