import { Columns } from "./dataset.ts";
import { FlipgateError } from "./errors.ts";
import { parseJson, validate } from "./validate.ts";

function pairsIn(text: string): [string, string][] {
  if (text.trimStart().startsWith("{"))
    return Object.entries(validate(Columns, parseJson(text, "columns"), "columns"));
  // A column's name may hold commas; a field's does not.
  const pairs = [...text.matchAll(/([^=]+)=([^=,]+)(?:,|$)/gy)];
  if (pairs.reduce((length, [pair]) => length + pair.length, 0) < text.length) {
    throw new FlipgateError(
      "invalid_request",
      "columns: write COLUMN=FIELD, such as Question=input, or a JSON object.",
    );
  }
  return pairs.map(([, column = "", field = ""]) => [column.trim(), field.trim()]);
}

/** Reads column mappings, each `Question=input,Answer=reference` or a JSON object. */
export function parseColumns(texts: string[]): Columns {
  return Object.fromEntries(texts.flatMap(pairsIn));
}
