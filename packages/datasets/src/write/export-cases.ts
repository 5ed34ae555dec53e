import type { Case } from "@flipgate/schema";
import { stringify } from "csv-stringify/sync";
import { dump } from "js-yaml";
import type { Format } from "../formats/format.ts";
import { tableRows } from "./rows.ts";
import { writeXlsx } from "./xlsx.ts";

/** Starts a pass over some cases, a page at a time. A table needs two passes. */
export type CasePages = () => AsyncIterable<Case[]> | Iterable<Case[]>;

async function* json(pages: CasePages): AsyncGenerator<string> {
  let separator = "\n";
  yield "[";
  for await (const page of pages()) {
    if (page.length === 0) continue;
    yield separator + JSON.stringify(page, null, 2).slice(2, -2);
    separator = ",\n";
  }
  yield "\n]\n";
}

async function* jsonl(pages: CasePages): AsyncGenerator<string> {
  for await (const page of pages()) yield page.map((item) => `${JSON.stringify(item)}\n`).join("");
}

async function* yaml(pages: CasePages): AsyncGenerator<string> {
  for await (const page of pages()) if (page.length > 0) yield dump(page, { noRefs: true, lineWidth: -1 });
}

export async function* separated(
  batches: AsyncIterable<string[][]>,
  delimiter: string,
): AsyncGenerator<string> {
  // Without the byte-order mark, Excel reads UTF-8 as the local code page.
  yield "\uFEFF";
  // Excel splits on semicolons in many locales, where an unquoted one could start a cell with a formula.
  const options = { delimiter, record_delimiter: "\r\n", quoted_match: /[\n;,]/ };
  for await (const rows of batches) yield stringify(rows, options);
}

const TEXT_WRITERS: Record<Exclude<Format, "xlsx">, (pages: CasePages) => AsyncGenerator<string>> = {
  json,
  jsonl,
  yaml,
  csv: (pages) => separated(tableRows(pages), ","),
  tsv: (pages) => separated(tableRows(pages), "\t"),
};

/** A file from which `readCases` gets the same cases, in pieces. */
export async function* exportCases(pages: CasePages, format: Format): AsyncGenerator<Uint8Array> {
  if (format === "xlsx") return yield* writeXlsx(tableRows(pages));
  const encoder = new TextEncoder();
  for await (const text of TEXT_WRITERS[format](pages)) yield encoder.encode(text);
}
