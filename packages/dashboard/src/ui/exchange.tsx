import { type BlindAnswer, frozenChunks, messageText, type ReviewedCase, toMessages } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { Children, type ReactNode } from "react";
import { sentence } from "../lib/format.ts";
import { Json, Text } from "./text.tsx";

/** Text under a small caption. */
export function Passage({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className="stack tight">
      <div className="muted small">{label}</div>
      {children.trim() ? <Text>{children}</Text> : <em className="muted">Blank</em>}
    </div>
  );
}

function passages(all: (readonly [label: string, text: string])[]): ReactNode {
  // biome-ignore lint/correctness/useJsxKeyInIterable: toArray gives the keys
  return Children.toArray(all.map(([label, text]) => <Passage label={label}>{text}</Passage>));
}

function Chunks({
  label,
  chunks = [],
}: {
  label: string;
  chunks?: { id: string; text: string }[];
}): ReactNode {
  if (chunks.length === 0) return null;
  return (
    <details className="sources" open={chunks.length <= 3}>
      <summary>
        {label} · {plural(chunks.length, "passage")}
      </summary>
      <div className="stack">{passages(chunks.map(({ id, text }) => [id, text]))}</div>
    </details>
  );
}

/** What a case or a trace asked, with what the model was given to answer from. */
export function Asked({ item }: { item: Omit<ReviewedCase, "case_id" | "category"> }): ReactNode {
  const { input, later_inputs = [], context, reference = [] } = item;
  const chunks = frozenChunks(item);
  const rest =
    typeof context === "object" && !Array.isArray(context)
      ? Object.fromEntries(Object.entries(context).filter(([key]) => key !== "chunks"))
      : (context ?? {});
  return (
    <>
      {passages(toMessages(input).map((message) => [sentence(message.role), messageText(message)]))}
      {passages(later_inputs.map((text, turn) => [`Follow-up ${turn + 1}`, text]))}
      <Chunks label="Sources" chunks={chunks} />
      {typeof rest === "string" ? (
        <Passage label="Context">{rest}</Passage>
      ) : (
        Object.keys(rest).length > 0 && <Json value={rest} />
      )}
      {passages([reference].flat().map((text) => ["Reference answer", text]))}
    </>
  );
}

export function Answered({ answer }: { answer: BlindAnswer }): ReactNode {
  const { text, later_texts = [], tool_calls = [], retrieved_chunks } = answer;
  return (
    <>
      {text.trim() ? <Text>{text}</Text> : <em className="muted">The answer has no text.</em>}
      {passages(later_texts.map((later, turn) => [`Answer to follow-up ${turn + 1}`, later]))}
      {tool_calls.length > 0 && <Json value={tool_calls} />}
      <Chunks label="Retrieved" chunks={retrieved_chunks} />
    </>
  );
}
