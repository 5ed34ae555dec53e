import { Buffer } from "node:buffer";
import { posix } from "node:path";
import { Allowance } from "../read/size.ts";
import { invalid } from "../values.ts";
import type { Archive } from "./zip.ts";

export interface Sheet {
  name: string;
  path: string;
  hidden: boolean;
}

/** What every sheet of a workbook draws on. */
export interface Workbook {
  sheets: Sheet[];
  sharedText(index: number): string;
  /** The number format of each cell style. */
  formats: (string | undefined)[];
  /** Days to add to a date: workbooks from old Macs count from 1904. */
  dateShift: number;
}

const DATE = "yyyy-mm-dd";
/** Formats that a workbook names only by number (ECMA-376, 18.8.30). Dates that follow the locale become ISO. */
const BUILT_IN: Record<string, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  14: DATE,
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: `${DATE} hh:mm`,
};

/** Gathers the text of a cell or a shared string, which may come in runs, leaving out phonetic guides. */
export class TextCollector {
  #text = "";
  #inside = false;
  #phonetic = false;

  toggle(tag: string, open: boolean): void {
    if (tag === "t" || tag === "v") this.#inside = open;
    else if (tag === "rPh") this.#phonetic = open;
  }

  add(text: string): void {
    if (this.#inside && !this.#phonetic) this.#text += text;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  }
}

function readSharedText(archive: Archive, path: string, file: string): string[] {
  const texts: string[] = [];
  const collector = new TextCollector();
  const allowance = new Allowance();
  archive.readXml(path, {
    open: (tag) => collector.toggle(tag, true),
    text: (text) => collector.add(text),
    close(tag) {
      collector.toggle(tag, false);
      if (tag !== "si") return;
      // A copy, because a slice would keep the XML around it alive.
      texts.push(Buffer.from(collector.take()).toString());
      allowance.count(texts.at(-1), file);
    },
  });
  return texts;
}

function readFormats(archive: Archive, path: string, count: (value: unknown) => void): Workbook["formats"] {
  const codes = new Map(Object.entries(BUILT_IN));
  const formats: Workbook["formats"] = [];
  let inCellStyles = false;
  archive.readXml(path, {
    open(tag, { numFmtId = "", formatCode = "" }) {
      count([numFmtId, formatCode]);
      if (tag === "numFmt" && !codes.has(numFmtId)) codes.set(numFmtId, formatCode);
      if (tag === "cellXfs") inCellStyles = true;
      if (tag === "xf" && inCellStyles) formats.push(codes.get(numFmtId));
    },
  });
  return formats;
}

export function readWorkbook(archive: Archive, file: string): Workbook {
  const allowance = new Allowance();
  const count = (value: unknown): void => allowance.count(value, file);
  const parts = new Map<string, string>();
  archive.readXml("xl/_rels/workbook.xml.rels", {
    open(_, { Id = "", Type = "", Target = "" }) {
      count([Id, Type, Target]);
      const path = posix.resolve("/xl", Target).slice(1);
      parts.set(Id, path).set(posix.basename(Type), path);
    },
  });
  const sheets: Sheet[] = [];
  let dateShift = 0;
  archive.readXml("xl/workbook.xml", {
    open(tag, attributes) {
      count(attributes);
      const { name = "", state = "visible", date1904 } = attributes;
      if (date1904 === "1" || date1904 === "true") dateShift = 1462;
      const path = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1] ?? "");
      if (tag === "sheet" && path) sheets.push({ name, path, hidden: state !== "visible" });
    },
  });
  if (sheets.length === 0) throw invalid(file, "not an xlsx workbook. Save it as xlsx, without a password.");
  const texts = readSharedText(archive, parts.get("sharedStrings") ?? "", file);
  const formats = readFormats(archive, parts.get("styles") ?? "", count);
  return { sheets, sharedText: (index) => texts[index] ?? "", formats, dateShift };
}
