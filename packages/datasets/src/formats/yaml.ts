import { LIMITS, messageOf } from "@flipgate/schema";
import {
  CORE_SCHEMA,
  floatCoreTag,
  intCoreTag,
  loadAll,
  mergeTag,
  NOT_RESOLVED,
  YAMLException,
} from "js-yaml";
import type { FileReader } from "../read/file-reader.ts";
import { Allowance } from "../read/size.ts";
import { invalid, mebibytes, tooLarge } from "../values.ts";
import type { CaseFile } from "./format.ts";
import { utf8 } from "./text.ts";

/** Digits after a leading zero are an id or a postcode, which would lose the zero as a number. */
export const ZERO_PADDED = /^0\d+$/;

const numberTags = [intCoreTag, floatCoreTag].map((tag): typeof tag => ({
  ...tag,
  resolve: (source, ...rest) => (ZERO_PADDED.test(source) ? NOT_RESOLVED : tag.resolve(source, ...rest)),
}));
const schema = CORE_SCHEMA.withTags(mergeTag, numberTags);

const MARKS = new Set(new TextEncoder().encode("\n\r,:-?[{"));

/** The parser's memory grows with the number of values, each of which needs one of these marks. */
export function countMarks(bytes: Uint8Array): number {
  return bytes.reduce(
    (count, byte, at) => count + Number(MARKS.has(byte) && !(byte === 0x0a && bytes[at - 1] === 0x0d)),
    0,
  );
}

function parse(file: CaseFile): unknown[] {
  const text = utf8(file).toString();
  try {
    return loadAll(text, { schema, maxTotalMergeKeys: 10 * LIMITS.cases });
  } catch (error) {
    const cause =
      error instanceof YAMLException && error.mark
        ? `line ${error.mark.line + 1}: ${error.reason}`
        : messageOf(error);
    throw invalid(`${file.name} is not valid YAML`, cause);
  }
}

export function checkYamlSize(name: string, bytes: number, marks: number): void {
  if (bytes > LIMITS.yamlBytes || marks > LIMITS.yamlMarks) {
    const limit = `${mebibytes(LIMITS.yamlBytes)} and ${LIMITS.yamlMarks.toLocaleString("en")} lines and separators`;
    throw tooLarge(name, `a YAML file holds at most ${limit}. Split it, or use JSON Lines.`);
  }
}

export function readYaml(file: CaseFile, reader: FileReader): void {
  checkYamlSize(file.name, file.bytes.length, countMarks(file.bytes));
  const documents = parse(file);
  // Aliases cost nothing until something walks them, so they are counted before anything else does.
  new Allowance().count(documents, file.name);
  for (const document of documents) if (document !== null) reader.document(document);
}
