import { type Case, LIMITS } from "@flipgate/schema";
import { readSeparated } from "../formats/csv.ts";
import { type CaseFile, type Format, formatOf } from "../formats/format.ts";
import { readJson, readJsonLines } from "../formats/json.ts";
import { readXlsx } from "../formats/xlsx.ts";
import { readYaml } from "../formats/yaml.ts";
import { caseTable } from "../table/case-table.ts";
import { ColumnMapping } from "../table/columns.ts";
import { mebibytes, tooLarge } from "../values.ts";
import { FileReader, type Upload } from "./file-reader.ts";
import { Notes } from "./notes.ts";
import { resolve } from "./resolve.ts";
import { Allowance } from "./size.ts";

export interface ReadOptions {
  /** From a column or key in the files to the field or check that it holds: `{ Question: "input" }`. */
  columns?: Record<string, string>;
}

const READERS: Record<Format, (file: CaseFile, reader: FileReader) => void> = {
  xlsx: readXlsx,
  json: readJson,
  jsonl: readJsonLines,
  yaml: readYaml,
  csv: (file, reader) => readSeparated(file, caseTable(reader), ","),
  tsv: (file, reader) => readSeparated(file, caseTable(reader), "\t"),
};

/** The valid, finished cases of some files, in order of id, with notes on what could not be carried over. */
export async function readCases(
  files: CaseFile[],
  { columns = {} }: ReadOptions = {},
): Promise<{ cases: Case[]; notes: string[] }> {
  if (files.reduce((sum, file) => sum + file.bytes.length, 0) > LIMITS.uploadBytes) {
    throw tooLarge("The case files", `together they hold at most ${mebibytes(LIMITS.uploadBytes)}.`);
  }
  const notes = new Notes();
  const upload: Upload = { mapping: new ColumnMapping(columns), notes, allowance: new Allowance(), count: 0 };
  const readers = files.map((file) => {
    const reader = new FileReader(file.name, upload);
    READERS[formatOf(file)](file, reader);
    return reader;
  });
  upload.mapping.reportUnused(notes);
  return { cases: resolve(readers, notes), notes: notes.list() };
}
