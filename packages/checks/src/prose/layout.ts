import { maskFences } from "./markdown.ts";

const HEADING = /^ {0,3}#{1,6}[ \t]+\S|^\S.*\r?\n={3,}[ \t]*$/gm;
const RULE = /^ {0,3}[-*_][-*_ \t]{2,}$/gm;
const LIST_ITEM = /^[ \t]*(?:(?:[-*+]|(\d{1,4})[.)])[ \t]+|[•・][ \t]*)(?=\S)/gm;
const CONTENT = /[\p{L}\p{N}]/u;

const ABBREVIATION = String.raw`(?:\p{Lu}|\p{L}\.\p{L}|Mrs?|Ms|Dr|Prof|St|Jr|Sr|Mt|Fig|vs|approx|cf)`;
const SENTENCE_END = new RegExp(
  [
    // Latin stops end a sentence only before a space, and not before a lower-case word.
    String.raw`(?:(?<!(?<![\p{L}\p{N}°])${ABBREVIATION})\.|[!?…])["'”’)\]*_]{0,4}\s(?!\p{Ll})`,
    String.raw`(?<=\p{Ll}{4})[.!?] `,
    String.raw`(?![.!?])\p{Sentence_Terminal}`,
    // A line that goes on in lower case was only wrapped, and one that ends in a comma goes on too.
    String.raw`(?<![,;]\s{0,3})\n(?!\p{Ll})`,
  ].join("|"),
  "u",
);

function withoutRulesAndCode(text: string): string {
  return maskFences(text).replace(RULE, "");
}

export function countHeadings(text: string): number {
  return maskFences(text).match(HEADING)?.length ?? 0;
}

export function countListItems(text: string, numbered?: boolean): number {
  const items = [...withoutRulesAndCode(text).matchAll(LIST_ITEM)];
  return items.filter(([, number]) => numbered === undefined || numbered === (number !== undefined)).length;
}

export function countParagraphs(text: string, separator?: string): number {
  const blocks = separator ? text.split(separator) : withoutRulesAndCode(text).split(/\n[ \t\r]*\n/);
  return blocks.filter((block) => block.trim() !== "").length;
}

export function countSentences(text: string): number {
  const body = maskFences(text)
    .replace(LIST_ITEM, " ")
    .replace(/\[[^[\]\n]{1,100}\]/g, "");
  return body.split(SENTENCE_END).filter((sentence) => CONTENT.test(sentence)).length;
}
