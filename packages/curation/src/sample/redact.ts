import { redact } from "@flipgate/checks";

/** Redacts every string, and every value that only its key gives away, as in `{ "password": … }`. */
export function redactDeep<T>(value: T, patterns: readonly string[]): T {
  return JSON.parse(JSON.stringify(value), (key, inner: unknown) => {
    if (typeof inner !== "string" && typeof inner !== "number") return inner;
    const cue = `${key.replaceAll("_", " ")}: `;
    const text = redact(String(inner), patterns);
    const cued = key === "text" || key === "id" ? "" : redact(cue + text);
    const redacted = cued.startsWith(cue) ? cued.slice(cue.length) : text;
    return redacted === String(inner) ? inner : redacted;
  });
}
