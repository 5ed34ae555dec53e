import type { Span } from "../check.ts";

export interface CodeFence {
  language: string;
  /** With the fence lines. */
  outer: Span;
  body: Span;
  closed: boolean;
}

/** Models also put a fence on one line with the JSON that it opens, with the prose before it, or with its last line. */
const FENCES = [
  /(?<!`)(```)(json)(?= ?[{[]|\r?$)/,
  /^[ \t]*(`{3,}|~{3,})(?![`~])(?!json ?[{[])([^`\n]*)$/,
  /(?<!`)(```)[ \t]*$/,
];
const FENCE = new RegExp(FENCES.map(({ source }) => source).join("|"), "gim");
const INLINE_CODE = /`{1,3}[^`\n]+`{1,3}/g;

/** As in CommonMark, a fence that is never closed runs to the end of the text. */
export function codeFences(text: string): CodeFence[] {
  const fences: CodeFence[] = [];
  let open: { marker: string; fence: CodeFence } | undefined;
  for (const match of text.matchAll(FENCE)) {
    const [marker = "", info] = match.slice(1).filter((group) => group !== undefined);
    const { index } = match;
    const end = index + match[0].length;
    if (!open) {
      if (info === undefined) continue;
      const language = info.trim().toLowerCase();
      open = {
        marker,
        fence: { language, outer: [index, text.length], body: [end, text.length], closed: false },
      };
      fences.push(open.fence);
    } else if (marker.startsWith(open.marker) && !info?.trim()) {
      open.fence.body[1] = index;
      open.fence.outer[1] = end;
      open.fence.closed = true;
      open = undefined;
    }
  }
  return fences;
}

function spaces(text: string): string {
  return " ".repeat(text.length);
}

/** Replaces each span with as many of `filler`. The spans are in order and do not overlap. */
export function mask(text: string, spans: Span[], filler = " "): string {
  let masked = "";
  for (const [start, end] of spans) masked += text.slice(masked.length, start) + filler.repeat(end - start);
  return masked + text.slice(masked.length);
}

export function maskFences(text: string): string {
  return mask(
    text,
    codeFences(text).map((fence) => fence.outer),
  );
}

export function maskCode(text: string): string {
  return maskFences(text).replace(INLINE_CODE, spaces);
}
