import { FlipgateError, LIMITS, parseJson } from "@flipgate/schema";

/** One item of a batch, parsed only when asked for, so that a fault in it is its own. */
export type Item = () => unknown;

export function splitBatch(bytes: Uint8Array): Item[] {
  const text = new TextDecoder().decode(bytes);
  const items = text.trimStart().startsWith("[")
    ? (parseJson(text, "The body") as unknown[]).map((value) => () => value)
    : text.split("\n").flatMap((line) => (line.trim() ? [() => parseJson(line, "The line")] : []));
  if (items.length <= LIMITS.batchItems) return items;
  throw new FlipgateError("too_large", `A batch holds at most ${LIMITS.batchItems} items.`);
}
