import { escapeUTF8 } from "entities/escape";

/** Terminal controls, what XML forbids, and the marks that reorder the text around them. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]+/g, " ");
}

/** For the text and attributes of HTML and XML. */
export function markup(text: string): string {
  return escapeUTF8(printable(text));
}

/**
 * Reports get printed in CI logs, where GitHub obeys `::command::` at the start of a line, even an indented
 * one, and `##[command]` anywhere in it. Azure Pipelines does the same with `##vso[command]`.
 */
export function withoutLogCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replace(/##(?=(?:vso)?\[)/gi, "## ");
}
