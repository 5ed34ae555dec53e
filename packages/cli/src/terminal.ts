/** Control characters move the cursor or retitle the window, and direction overrides reorder what is shown. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Writes unsafe characters as \u escapes, which inside a JSON string still mean the same text. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Prints a result, on stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text).trimEnd()}\n`);
}

/** Prints what is not the result, on stderr, so that stdout can be piped. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text).trimEnd()}\n`);
}

/** Prints `value` as JSON under --json, and `text` otherwise. */
export function show({ json }: { json?: boolean }, value: unknown, text: string): void {
  print(json ? JSON.stringify(value, null, 2) : text);
}
