import { Buffer } from "node:buffer";
import type { Case } from "@flipgate/schema";
import type { CaseFile, Format } from "./formats/format.ts";
import { type ReadOptions, readCases } from "./read/read-cases.ts";
import { exportCases } from "./write/export-cases.ts";

/** A case file for a test. Anything but text or bytes is written as JSON. */
export function file(name: string, content: unknown): CaseFile {
  if (content instanceof Uint8Array) return { name, bytes: content };
  return { name, bytes: Buffer.from(typeof content === "string" ? content : JSON.stringify(content)) };
}

export function read(name: string, content: unknown, options?: ReadOptions): ReturnType<typeof readCases> {
  return readCases([file(name, content)], options);
}

export async function exported(pages: Case[][], format: Format): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  for await (const piece of exportCases(() => pages, format)) pieces.push(piece);
  return Buffer.concat(pieces);
}
