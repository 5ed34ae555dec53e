import { type Message, messageText } from "@flipgate/schema";
import type { Subject } from "../similarity/subject.ts";
import { normalise, sentences } from "../similarity/text.ts";

const LIQUID = /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g;
/** XML tags, and the escaped line ends of a prompt kept in source code. */
const MARKUP = /<\/?[a-z][^<>]{0,80}>|\\n/gi;
const QUOTED = /"([^"\n]+)"|“([^“”\n]+)”|「([^「」\n]+)」|`([^`\n]+)`|(?<!\w)'((?:[^'\n]|'(?=\w))+)'/g;
/** What stands between an example and its answer on one line. */
const DIVIDER = /->|=>|→|[|\t]/;
const LABEL = /^[^:：]{0,30}[:：]/;
const LIST_MARK = /^\s*\d+[.)]\s/;
const EXAMPLE_SIGN = /example|e\.g\.|例|[?？؟→]|[-=]>|^ *(q|question|user|customer|input|text) *: *\S/im;
const LONGEST_RUN = 3;
/** A shorter piece of a prompt is a label or a turn of phrase, such as "Example:" or "Be brief". */
const SHORTEST_PIECE = 12;

function* pieces(text: string): Generator<string> {
  yield* text.split(/\n\s*\n/);
  for (const line of text.split("\n")) {
    yield* line.replace(LIST_MARK, "").split(DIVIDER);
    yield* line.replace(LABEL, "").split(DIVIDER);
  }
  for (const match of text.matchAll(QUOTED)) yield match.slice(1).join("");
  const parts = sentences(text);
  for (let end = 1; end <= parts.length; end++) {
    for (let start = Math.max(0, end - LONGEST_RUN); start < end; start++)
      yield parts.slice(start, end).join(" ");
  }
}

/** Every part of a prompt that could be one example, since a prompt does not say where its examples are. */
export function passages(id: string, prompt: string): Subject[] {
  const text = prompt.replace(LIQUID, "\n").replace(MARKUP, "\n");
  const found = new Map([[normalise(text), text]]);
  for (const piece of pieces(text)) {
    const key = normalise(piece);
    if (Buffer.byteLength(key) >= SHORTEST_PIECE && !found.has(key)) found.set(key, piece);
  }
  found.delete("");
  return Array.from(found.values(), (piece) => ({ id, text: piece.trim() }));
}

function messagePassages(
  messages: readonly Message[],
  prefix: string,
  isRead: (at: number) => boolean,
): Subject[] {
  return messages.flatMap((message, at) =>
    message.role !== "assistant" && isRead(at)
      ? passages(`${prefix}message ${at + 1}`, messageText(message))
      : [],
  );
}

/** The few-shot questions, and any instruction that shows signs of an example. A plain prompt gives none. */
export function targetPassages(messages: readonly Message[]): Subject[] {
  const texts = messages.map((message) => messageText(message).replace(LIQUID, "\n"));
  return messagePassages(
    messages,
    "",
    (at) => messages[at + 1]?.role === "assistant" || EXAMPLE_SIGN.test(texts[at] ?? ""),
  );
}

export function examplePassages(texts: readonly (string | Message[])[]): Subject[] {
  return texts.flatMap((text, at) =>
    typeof text === "string"
      ? passages(`text ${at + 1}`, text)
      : messagePassages(text, `text ${at + 1}, `, () => true),
  );
}
