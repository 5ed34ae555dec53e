import { readCell } from "../table/cells.ts";
import { type Column, columnNamed, IGNORE, variable } from "../table/columns.ts";
import { NO_INPUT, planColumns } from "../table/header.ts";
import { type Fields, setPath } from "../values.ts";
import type { FileReader } from "./file-reader.ts";

function fit(value: unknown, column: Column): unknown {
  if (["context", "metadata"].includes(column.path[0] ?? "") || column.schema.safeParse(value).success)
    return value;
  if (typeof value === "string") return readCell(value, column) ?? value;
  if (typeof value === "number") return readCell({ text: String(value), value }, column) ?? value;
  if (!Array.isArray(value)) return value;
  const texts = value.map((item) => (typeof item === "number" ? String(item) : item));
  return texts.length === 1 && !column.schema.safeParse(texts).success ? texts[0] : texts;
}

/** Reads another tool's JSON records the way a table is read: each key is a column. */
export class Records {
  readonly #reader: FileReader;
  #plan?: { keys: string; columns: (Column | undefined)[] };

  constructor(reader: FileReader) {
    this.#reader = reader;
  }

  asRow(record: Fields, place: string): Fields {
    const names = Object.keys(record);
    const keys = JSON.stringify(names);
    if (this.#plan?.keys !== keys) {
      this.#plan = { keys, columns: planColumns(names, this.#reader, `${this.#reader.name}, ${place}`) };
    }
    const values = Object.values(record);
    const filled = this.#plan.columns.flatMap((column, index) =>
      column && values[index] !== null ? { column, value: values[index] } : [],
    );
    const fields: Fields = { input: "" };
    // A whole `context` or `expect` goes in before the keys that add to it.
    filled.sort((a, b) => a.column.path.length - b.column.path.length);
    for (const { column, value } of filled) setPath(fields, column.path, fit(value, column));
    return fields;
  }

  /** Adds a template's variables to a case: in `context`, but for the one named `input` and any that are mapped. */
  withVariables(fields: Fields, variables: Fields, place: string): Fields {
    const result = { ...fields };
    for (const [name, value] of Object.entries(variables)) {
      const isInput = name.toLowerCase() === "input" && typeof value === "string";
      const column =
        this.#reader.mapping.use(name) ?? (isInput ? columnNamed(name) : undefined) ?? variable(name);
      if (!isInput && !this.#reader.mapping.has(name)) this.#reader.mapping.leftOver = true;
      if (column !== IGNORE) setPath(result, column.path, fit(value, column));
    }
    if (result.input === undefined) this.#reader.note(NO_INPUT, place);
    return { input: "", ...result };
  }
}
