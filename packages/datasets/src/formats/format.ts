import { own } from "@flipgate/schema";
import { invalid } from "../values.ts";

export interface CaseFile {
  name: string;
  /** The media type, for a name without a known extension. */
  type?: string;
  bytes: Uint8Array;
}

export const FORMATS = ["json", "jsonl", "yaml", "csv", "tsv", "xlsx"] as const;
export type Format = (typeof FORMATS)[number];

export const MEDIA_TYPES: Record<Format, string> = {
  json: "application/json",
  jsonl: "application/jsonl",
  yaml: "application/yaml",
  csv: "text/csv",
  tsv: "text/tab-separated-values",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

const BY_EXTENSION: Record<string, Format> = {
  ...Object.fromEntries(FORMATS.map((format) => [format, format])),
  ndjson: "jsonl",
  yml: "yaml",
  tab: "tsv",
  // What Excel calls "Unicode Text".
  txt: "tsv",
};

const BY_TYPE: Record<string, Format> = {
  ...Object.fromEntries(FORMATS.map((format) => [MEDIA_TYPES[format], format])),
  "application/x-ndjson": "jsonl",
  "application/ndjson": "jsonl",
  "application/x-jsonlines": "jsonl",
  "application/jsonlines": "jsonl",
  "application/x-yaml": "yaml",
  "text/yaml": "yaml",
  "text/x-yaml": "yaml",
  "application/csv": "csv",
  // What clients send when they were told no type.
  "": "json",
  "text/plain": "json",
  "application/octet-stream": "json",
  "application/x-www-form-urlencoded": "json",
};

export function formatOfName(name: string): Format | undefined {
  return own(BY_EXTENSION, /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "");
}

export function formatOf({ name, type = "" }: Pick<CaseFile, "name" | "type">): Format {
  const format = formatOfName(name) ?? own(BY_TYPE, type.replace(/;.*/s, "").trim().toLowerCase());
  if (format && !/\.(xls|ods|numbers)$/i.test(name)) return format;
  throw invalid(name, `cannot read this kind of file${type && ` (${type})`}. Use ${FORMATS.join(", ")}.`);
}
