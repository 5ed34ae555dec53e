import type { Question } from "@flipgate/schema";

export interface ReplyLine {
  /** The id of the case, where the pipeline repeats it. */
  id: string | undefined;
  body: object;
}

/** Some line readers, Node's among them, also break at these two characters. */
export function questionLine(question: Question): string {
  return JSON.stringify(question).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

/** A reply is a JSON object with `text`, or with `error` and no more than an `id`. The rest is logging. */
export function readReplyLine(line: string): ReplyLine | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  const { id, ...body } = value as Record<string, unknown>;
  if (!("text" in body) && Object.keys(body).join() !== "error") return undefined;
  return { id: id === undefined || id === null ? undefined : String(id), body };
}
