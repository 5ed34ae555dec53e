import { type Case, type Input, messageText } from "@flipgate/schema";

/** What is compared when two cases, or a case and an example, may be the same question. */
export interface Subject {
  id: string;
  /** What the user says. */
  text: string;
  /** The context's text, which counts only where `text` is blank or is the same in many cases. */
  detail?: string;
  /** The first question of a scripted conversation, which is answered before the rest is said. */
  opening?: string;
}

/** System prompts and earlier answers are left out: many different questions share them. */
export function userText(input: Input): string {
  if (typeof input === "string") return input;
  const asked = input.filter((message) => message.role === "user");
  return (asked.length > 0 ? asked : input).map(messageText).join("\n");
}

function leaves(value: unknown): string {
  if (typeof value !== "object") return String(value ?? "");
  const entries = Object.entries(value ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.map(([, inner]) => leaves(inner)).join("\n");
}

export function subjectOf(item: Pick<Case, "id" | "input" | "context" | "turns">): Subject {
  const text = [userText(item.input), ...(item.turns ?? []).map((turn) => turn.input)].join("\n");
  const subject = { id: item.id, text, detail: leaves(item.context) };
  return item.turns?.length ? { ...subject, opening: userText(item.input) } : subject;
}
