import { readTest } from "../dialects/promptfoo.ts";
import { isPromptfooHeader, testInRow } from "../dialects/promptfoo-row.ts";
import type { FileReader } from "../read/file-reader.ts";
import { type Fields, invalid, isFields, quote, setPath } from "../values.ts";
import { cellText, faultIn, readCell } from "./cells.ts";
import { columnNamed } from "./columns.ts";
import { planColumns } from "./header.ts";
import type { RowReader, TableLayout } from "./table-reader.ts";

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
      if (typeof cell === "object" && cell.value === undefined && column.path[0] !== "metadata") {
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
    if (Object.keys(fields).some((key) => key !== "metadata")) reader.add({ input: "", ...fields }, place);
    else reader.note("nothing in the columns that are read, so no case.", place);
  };
}

/** A table of cases. With `needsInput`, one that has no input column is passed over. */
export function caseTable(reader: FileReader, needsInput = false): TableLayout {
  const { mapping } = reader;
  return {
    file: reader.name,
    note: (text, place) => reader.note(text, place),
    isKnown: (name) => mapping.has(name) || isPromptfooHeader([name]) || !!columnNamed(name),
    isKey: (name) => mapping.isInput(name),
    accepts: (names) =>
      !needsInput || isPromptfooHeader(names) || names.some((name) => mapping.isInput(name)),
    rows: (names, headerPlace) =>
      isPromptfooHeader(names)
        ? (cells, place) => readTest(testInRow(names, cells.map(cellText)), reader, place)
        : caseRows(names, reader, headerPlace),
  };
}
