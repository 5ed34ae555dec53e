import { printable } from "@flipgate/schema/wording";
import { escapeUTF8 } from "entities/escape";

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
