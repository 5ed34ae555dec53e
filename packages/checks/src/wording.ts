import type { Span } from "./check.ts";

const QUOTED_UNITS = 120;
const SURROUNDING_UNITS = 40;
const LISTED = 10;

/** A cut may split a surrogate pair, which is not valid text. */
function tidy(text: string): string {
  return text.replace(/\p{Cs}/gu, "").replace(/\s+/g, " ");
}

export function clip(text: string): string {
  return tidy(text.length > QUOTED_UNITS ? `${text.slice(0, QUOTED_UNITS)}…` : text);
}

export function quote(text: string): string {
  return `"${clip(text)}"`;
}

/** Quotes a place together with what surrounds it. */
export function excerpt(text: string, [start, end]: Span): string {
  const from = Math.max(0, start - SURROUNDING_UNITS);
  const to = Math.min(end, start + QUOTED_UNITS) + SURROUNDING_UNITS;
  return `"${from > 0 ? "…" : ""}${tidy(text.slice(from, to)).trim()}${to < text.length ? "…" : ""}"`;
}

export function list<T>(items: readonly T[], show: (item: T) => string, separator = ", "): string {
  const shown = items.slice(0, LISTED).map(show).join(separator);
  return items.length > LISTED ? `${shown} and ${items.length - LISTED} more` : shown;
}

export function showJson(value: unknown): string {
  return clip(JSON.stringify(value) ?? "nothing");
}
