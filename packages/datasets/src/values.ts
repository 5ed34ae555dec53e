import { FlipgateError } from "@flipgate/schema";
import { distance } from "fastest-levenshtein";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function toList(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** Sets a nested key. Keys come from users, and plain assignment would treat `__proto__` specially. */
export function setPath(target: Fields, [key, ...rest]: readonly string[], value: unknown): void {
  if (key === undefined) return;
  let next = value;
  if (rest.length > 0) {
    const present = Object.hasOwn(target, key) ? target[key] : undefined;
    const inner = isFields(present) ? { ...present } : {};
    setPath(inner, rest, value);
    next = inner;
  }
  Object.defineProperty(target, key, { value: next, enumerable: true, writable: true, configurable: true });
}

/** The name that `word` is most likely a misspelling of. */
export function nearest(word: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(3, Math.floor(word.length / 4)) + 1;
  for (const name of word.length > 100 ? [] : names) {
    const edits = distance(word.toLowerCase(), name.toLowerCase());
    if (edits < least) [best, least] = [name, edits];
  }
  return best;
}

/** A user's text, quoted and short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function invalid(where: string, problem: string): FlipgateError {
  return new FlipgateError("invalid_request", `${where}: ${problem}`);
}

export function tooLarge(where: string, problem: string): FlipgateError {
  return new FlipgateError("too_large", `${where}: ${problem}`);
}

export function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}
