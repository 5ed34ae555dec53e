import { printable } from "@flipgate/schema/wording";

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
