import type { Span } from "../check.ts";
import { mask } from "./markdown.ts";
import { findMarkers } from "./markers.ts";
import type { Prose } from "./prose.ts";

export interface Numeral {
  value: number;
  span: Span;
}

const FORMS = [
  /(?<pointed>[1-9]\d{0,2}(?:(?:,\d\d){0,4}(?:,\d{3}){1,8}|(?:(?:['’]|\{,\})\d{3}){1,8})(?:\.\d+)?)(?!\d)/,
  /(?<continental>[1-9]\d{0,2}(?:(?:\.\d{3}){1,8},\d+|(?:\.\d{3}){2,8}|(?:[\u00a0\u2009\u202f]\d{3}){1,8}(?:[.,]\d+)?))(?!\d)/,
  /(?<!\d,)(?<comma>\d+,\d+)(?!,?\d)/,
  /(?:\d+(?:\.\d+)?|(?<![.)\p{L}])\.\d+)(?:[eE][+-]?\d{1,3}\b)?/u,
];
/** Digits in a name, such as "B2B", are no number, and nor is a unit's exponent. Those after a currency's code are. */
const START = String.raw`(?<!\p{L}\^)(?:(?<![\p{LC}\d_])|(?<=\b(?:USD|EUR|GBP|JPY|CNY|INR|CHF|CAD|AUD|RMB|Rs)))`;
/** An en dash is a minus sign, except in a range. */
const DASH = String.raw`(?<![\d\p{Sc}%°] ?)–`;
const NUMBER = new RegExp(
  `${START}(?<minus>(?<![\\p{L}%)-])(?:[-−]|${DASH})\\p{Sc}?)?(?<digits>${FORMS.map((form) => form.source).join("|")})`,
  "gu",
);
const LIST_NUMBER = /^[ \t#*]{0,16}\d{1,3}[.)]\*{0,2}(?=[ \t]+\S)/gm;
const DIGIT = /\p{Nd}/u;
const SEPARATORS: Record<string, string> = { "٫": ".", "٬": ",", "．": "." };

/** Unicode lays out every script's digits from zero to nine, in a row. */
function toAscii(character: string): string {
  let value = 0;
  while (DIGIT.test(String.fromCharCode(character.charCodeAt(0) - value - 1))) value++;
  return SEPARATORS[character] ?? `${value % 10}`;
}

/** Numbers written in digits of any script, with grouping and a decimal point or comma. */
export function findNumbers(text: string): Numeral[] {
  const ascii = text.replace(/(?=[\u0080-\uffff])[\p{Nd}٫٬．]/gu, toAscii);
  return Array.from(ascii.matchAll(NUMBER), ({ 0: found, index, groups = {} }) => {
    const { minus, pointed, continental, digits = "" } = groups;
    const grouping = pointed ? /[,'’{}]/g : continental && !/\s/.test(digits) ? /\./g : /\s/g;
    const size = Number(digits.replace(grouping, "").replace(",", "."));
    return { value: minus ? 0 - size : size, span: [index, index + found.length] };
  });
}

/** The numbers that an answer states, which those of its citations and list items are not. */
export function statedNumbers(prose: Prose, chunkIds: ReadonlySet<string>): Numeral[] {
  const citing = findMarkers(prose, chunkIds).filter(({ ids }) => ids.some((id) => chunkIds.has(id)));
  const text = mask(
    prose.text,
    citing.map(({ span }) => span),
  );
  // One label that does not start a list is a sentence, as in "42. That is all."
  const [first = "", second] = text.match(LIST_NUMBER) ?? [];
  const isList = second !== undefined || /(?<!\d)1[.)]/.test(first);
  return findNumbers(isList ? text.replace(LIST_NUMBER, (label) => " ".repeat(label.length)) : text);
}
