import type { Span } from "../check.ts";
import type { Prose } from "./prose.ts";

/** A bracket that cites, such as `[returns-2]` or `[1, 3]`. */
export interface Marker {
  ids: string[];
  span: Span;
}

const BRACKET = /[[【]([^[\]【】\n]{1,500})[\]】]/g;
const LINK_DEFINITION = /^ {0,3}\[([^[\]^\n]{1,500})\]:[ \t]*<?(?:[a-z]+:\/\/|[/#.])/gim;
const CHECKBOX_LEAD = /(?<=^[ \t]{0,16}(?:(?:[-*+]|\d{1,3}[.)])[ \t]{1,4})?)/my;
const LABEL = /^(?:\^|(?:sources?|ids?|chunks?|refs?|cite|citation) ?: *)/i;
const ID_SHAPE = /^(?!sic$)[\p{L}\p{N}][^\s"']*$/u;
const RANGE = /^(\d{1,3})[-–](\d{1,3})$/;

function idsIn(part: string, known: ReadonlySet<string>): string[] {
  if (known.has(part)) return [part];
  const id = part.replace(LABEL, "");
  if (known.has(id)) return [id];
  const [, first = "", last = ""] = RANGE.exec(id) ?? [];
  if (known.has(first) && Number(first) < Number(last)) {
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => `${Number(first) + step}`);
  }
  const words = id.split(/\s+/).filter((word) => word !== "and");
  const isList = words.some((word) => known.has(word)) && words.every((w) => known.has(w) || /\d/.test(w));
  return isList ? words : [id];
}

function isCheckbox(text: string, content: string, index: number): boolean {
  CHECKBOX_LEAD.lastIndex = index;
  return /^[xX]$/.test(content) && CHECKBOX_LEAD.test(text);
}

/**
 * The citation markers in a text. Links, images, checkboxes and code are not markers, and neither is a
 * bracketed phrase such as "[your name]", unless the `known` ids are phrases too.
 */
export function findMarkers(prose: Pick<Prose, "withoutCode">, known: ReadonlySet<string>): Marker[] {
  const text = prose.withoutCode;
  const links = new Set(Array.from(text.matchAll(LINK_DEFINITION), ([, label = ""]) => label));
  const idsArePhrases = known.values().some((id) => id.includes(" "));
  const markers: Marker[] = [];
  let previousEnd = -1;
  for (const { 0: bracket, 1: inner = "", index } of text.matchAll(BRACKET)) {
    const end = index + bracket.length;
    const content = inner.trim();
    const followsBracket = previousEnd === index;
    previousEnd = end;
    if (links.has(content) && !known.has(content)) {
      const linkText = followsBracket ? markers.at(-1) : undefined;
      if (linkText?.span[1] === index && !linkText.ids.some((id) => known.has(id))) markers.pop();
      continue;
    }
    if (text[end] === "(" || isCheckbox(text, content, index)) continue;
    const parts = known.has(content) ? [content] : content.split(/[,;，、]/).map((part) => part.trim());
    const ids = parts.flatMap((part) => idsIn(part, known));
    const isId = (id: string): boolean =>
      known.has(id) || ID_SHAPE.test(idsArePhrases ? id.replaceAll(" ", "") : id);
    if (ids.every(isId) || ids.some((id) => known.has(id))) {
      markers.push({ ids: ids.filter(isId), span: [index, end] });
    }
  }
  return markers;
}
