import { FlipgateError, LIMITS, messageOf } from "@flipgate/schema";
import { Unzip, UnzipInflate } from "fflate";
import { type Handler, Parser } from "htmlparser2";
import { invalid, mebibytes, tooLarge } from "../values.ts";
import type { CaseFile } from "./format.ts";

/** Deflate packs at most about a thousand to one, so a step this small unpacks to a few megabytes. */
const STEP_BYTES = 4096;
/** No tag of a real workbook is this long or this deep, and the XML parser holds all that is still open. */
const TAG_CHARACTERS = 8 * LIMITS.caseBytes;
const MAX_DEPTH = 32;
/** Each part costs a pass over the file, and a sheet two. */
const MAX_PASSES = 250;

export interface XmlHandler {
  open(tag: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const localName = (tag: string): string => tag.slice(tag.indexOf(":") + 1);

/** Streams the XML parts of an xlsx file. It counts the bytes that come out, since a zip's own sizes can lie. */
export class Archive {
  readonly #file: CaseFile;
  #unpacked = 0;
  #passes = 0;
  readonly #counted = new Set<string>();

  constructor(file: CaseFile) {
    this.#file = file;
  }

  /** Whether the part exists. */
  readXml(path: string, handler: XmlHandler): boolean {
    let [depth, pending] = [0, 0];
    const events: Partial<Handler> = {
      onopentag: (tag, attributes) => {
        if (++depth > MAX_DEPTH) throw new Error("its XML is nested too deeply");
        handler.open(localName(tag), attributes);
      },
      ontext: (text) => handler.text?.(text),
      onclosetag: (tag) => {
        [depth, pending] = [depth - 1, 0];
        handler.close?.(localName(tag));
      },
    };
    const parser = new Parser(events, { xmlMode: true });
    return this.readText(path, (text) => {
      if (pending > TAG_CHARACTERS) throw tooLarge(this.#file.name, "a cell is larger than a case may be.");
      pending += text.length;
      parser.write(text);
    });
  }

  readText(path: string, onText: (text: string) => void): boolean {
    const { name, bytes } = this.#file;
    if (++this.#passes > MAX_PASSES) throw tooLarge(name, "the workbook has too many sheets. Split it.");
    const counts = !this.#counted.has(path);
    this.#counted.add(path);
    const decoder = new TextDecoder();
    let [found, finished] = [false, false];
    const unzip = new Unzip((part) => {
      if (found || part.name.toLowerCase() !== path.toLowerCase()) return;
      found = true;
      part.ondata = (error, data, final) => {
        if (error) throw error;
        if (counts) this.#count(data.length);
        onText(decoder.decode(data, { stream: !final }));
        finished = final;
      };
      part.start();
    });
    unzip.register(UnzipInflate);
    try {
      for (let start = 0; start < bytes.length && !finished; start += STEP_BYTES) {
        unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
      }
      if (found && !finished) throw new Error("it is cut short");
    } catch (error) {
      throw error instanceof FlipgateError
        ? error
        : invalid(`${name} is not a readable xlsx file`, messageOf(error));
    }
    return found;
  }

  #count(bytes: number): void {
    this.#unpacked += bytes;
    if (this.#unpacked > LIMITS.unpackedBytes) {
      throw tooLarge(this.#file.name, `a workbook unpacks to at most ${mebibytes(LIMITS.unpackedBytes)}.`);
    }
  }
}
