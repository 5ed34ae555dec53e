import type { Needle } from "@flipgate/schema";
import { z } from "zod";
import type { Column } from "./columns.ts";

/** A spreadsheet's number is text as it is shown, such as "30%", where text is wanted, and else its exact value. One without a value is a spreadsheet error, such as #REF!. */
export type Cell = string | { text: string; value?: number };

/** Marks a cell that holds its value as JSON, for values that plain text would change or run as a formula. */
export const EXACT = "json:";

const Truth = z.stringbool({
  truthy: [
    "true",
    "yes",
    "y",
    "t",
    "1",
    "1.0",
    "x",
    "on",
    "✓",
    "wahr",
    "ja",
    "vrai",
    "oui",
    "verdadero",
    "sí",
  ],
  falsy: ["false", "no", "n", "f", "0", "0.0", "off", "falsch", "nein", "faux", "non", "falso"],
});

export function cellText(cell: Cell | undefined): string {
  return (typeof cell === "object" ? cell.text : (cell ?? "")).trim().replace(/\r\n?/g, "\n");
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** "1,000" and "1.000" are a thousand to some and one to others, so they are left for the schema to refuse. */
function numberIn(text: string, wholeOnly: boolean): number | undefined {
  const [, digits, percent] = /^([+-]?\d*[.,]?\d+(?:e[+-]?\d+)?)\s*(%?)$/i.exec(text) ?? [];
  if (!digits || (wholeOnly ? /^[1-9]\d{0,2}[.,]\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/).test(digits))
    return undefined;
  return Number(digits.replace(",", ".") + (percent ? "e-2" : ""));
}

const accepts = (schema: z.ZodType, value: unknown): boolean => schema.safeParse(value).success;

interface Kinds {
  text: boolean;
  fraction: boolean;
  separator: RegExp;
}
const KINDS = new WeakMap<z.ZodType, Kinds>();

/** Asks the schema what it takes, so that a new check needs no code here. */
function kindsOf({ schema, path }: Column): Kinds {
  let kinds = KINDS.get(schema);
  if (!kinds) {
    const needles = accepts(schema, [{ word: "a" } satisfies Needle]);
    const separator = path[0] === "tags" ? /[\n;,]/ : needles ? /[\n;]/ : /\n/;
    kinds = { text: accepts(schema, "a"), fraction: accepts(schema, 0.5), separator };
    KINDS.set(schema, kinds);
  }
  return kinds;
}

function* readings(cell: Cell, text: string, kinds: Kinds): Generator<unknown> {
  const bracketed = /^[[{]/.test(text);
  if (bracketed) yield jsonIn(text);
  if (kinds.text) yield text;
  yield typeof cell === "object" ? cell.value : numberIn(text, !kinds.fraction);
  if (text.length < 10) yield Truth.safeParse(text).data;
  // Taking a broken JSON list for one long needle would make a check that never fires.
  if (bracketed && /^(\[\s*["'“‘{]|\{\s*["'“‘])/.test(text)) return;
  yield text;
  yield text.split(kinds.separator).flatMap((item) => item.trim() || []);
}

/** The first reading of a cell that its column takes, or else the one that best shows what is wrong. */
export function readCell(cell: Cell, column: Column): unknown {
  const text = cellText(cell);
  const exact = text.startsWith(EXACT) ? jsonIn(text.slice(EXACT.length)) : undefined;
  if (exact !== undefined) return exact;
  if (column.path.join() === "context" && /^[[{]/.test(text)) return jsonIn(text) ?? text;
  const fitting = readings(cell, text, kindsOf(column)).find(
    (value) => value !== undefined && accepts(column.schema, value),
  );
  return fitting ?? (/^[[{]/.test(text) ? jsonIn(text) : undefined) ?? text;
}
