import type { Buffer } from "node:buffer";
import { LIMITS } from "@flipgate/schema";
import { CsvError, type Options, parse } from "csv-parse/sync";
import type { FileReader } from "../read/file-reader.ts";
import { CASE_TOO_LARGE } from "../read/size.ts";
import { findHeader, HEADER_ROWS } from "../table/header.ts";
import { TableReader } from "../table/table-reader.ts";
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

/** The separator under which the header names the most columns. Counting characters is misled by prose. */
function separatorOf(bytes: Buffer, reader: FileReader, usual: string): string {
  const start = bytes.subarray(0, 64 * 1024);
  const tried = [usual, ",", "\t", ";", "|"].map((delimiter) => {
    const rows = parse(start, { ...LENIENT, delimiter, to: HEADER_ROWS, skip_records_with_error: true });
    return { delimiter, ...findHeader(rows, reader.mapping) };
  });
  return (
    tried.sort(
      (a, b) =>
        b.known - a.known ||
        Number(b.width > 1) - Number(a.width > 1) ||
        a.index - b.index ||
        b.width - a.width,
    )[0]?.delimiter ?? usual
  );
}

export function readSeparated(file: CaseFile, reader: FileReader, usual: string): void {
  const bytes = utf8(file);
  const table = new TableReader(reader);
  let row = 0;
  try {
    parse(bytes, {
      ...LENIENT,
      delimiter: separatorOf(bytes, reader, usual),
      on_record: (cells: string[]) => void table.row(cells, ++row),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const where = `${file.name}, row ${row + 1}`;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw tooLarge(where, CASE_TOO_LARGE);
    throw invalid(
      where,
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark is never closed." : error.message,
    );
  }
  table.end();
}
