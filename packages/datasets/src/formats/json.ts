import { FlipgateError, LIMITS, messageOf, parseJson } from "@flipgate/schema";
import { JSONParser } from "@streamparser/json";
import type { FileReader } from "../read/file-reader.ts";
import { CASE_TOO_LARGE, MAX_DEPTH, TOO_DEEP } from "../read/size.ts";
import { invalid, tooLarge } from "../values.ts";
import type { CaseFile } from "./format.ts";
import { lines, utf8 } from "./text.ts";

/** Escapes and indentation can make a case several times longer in a file than it is. */
const WRITTEN_CASE_BYTES = 4 * LIMITS.caseBytes;
const SLICE_BYTES = 64 * 1024;

export function readJsonLines(file: CaseFile, reader: FileReader): void {
  for (const [line, number] of lines(utf8(file))) {
    const where = `${file.name}, line ${number}`;
    if (line.length > WRITTEN_CASE_BYTES) throw tooLarge(where, CASE_TOO_LARGE);
    const text = line.toString().trim();
    if (text) reader.document(parseJson(text, where), `line ${number}`);
  }
}

/** Hands over each case as soon as it is complete, so that the file is never held as text or as one tree. */
export function readJson(file: CaseFile, reader: FileReader): void {
  const parser = new JSONParser({ separator: "" });
  let line = 1;
  let open = false;
  let pending = 0;
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length > MAX_DEPTH) throw invalid(`${file.name}, line ${line}`, TOO_DEEP);
    const listed = stack.length === 1 || (stack.length === 2 && stack[1]?.key === "cases");
    if (stack.length === 0) {
      reader.document(value);
      [open, pending] = [false, 0];
    } else if (listed && Array.isArray(parent)) {
      reader.record(parent.pop());
      pending = 0;
    }
  };
  parser.onToken = () => {
    open = true;
  };
  try {
    for (const [bytes, number] of lines(utf8(file))) {
      line = number;
      for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
        const slice = bytes.subarray(start, start + SLICE_BYTES);
        pending += slice.length;
        if (pending > WRITTEN_CASE_BYTES) throw tooLarge(`${file.name}, line ${line}`, CASE_TOO_LARGE);
        parser.write(slice);
      }
    }
    if (open) throw new Error("it ends before its last bracket");
    parser.end();
  } catch (error) {
    if (error instanceof FlipgateError) throw error;
    const cause = messageOf(error).replace(/ (at (chunk )?position|in state) .*/s, "");
    throw invalid(`${file.name} is not valid JSON`, `line ${line}: ${cause}`);
  }
}
