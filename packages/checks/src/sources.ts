import { frozenChunks } from "@flipgate/schema";
import type { Span, Subject } from "./check.ts";
import { maskCode } from "./prose/markdown.ts";
import { findMarkers } from "./prose/markers.ts";

export interface Citation {
  id: string;
  span?: Span;
}

/** The ids that the pipeline says it retrieved. A stage that says nothing shares those of its answer. */
export function reportedIds({ reply, stage }: Pick<Subject, "reply" | "stage">): string[] | undefined {
  return [reply, stage?.of]
    .map((source) => source?.retrieved_chunk_ids ?? source?.retrieved_chunks?.map((chunk) => chunk.id))
    .find((ids) => ids !== undefined);
}

export function retrievedIds(subject: Pick<Subject, "item" | "reply" | "stage">): Set<string> {
  return new Set(reportedIds(subject) ?? frozenChunks(subject.item).map((chunk) => chunk.id));
}

/** The reply's `cited_chunk_ids`, or else the markers in its text. */
export function citations(
  { reply, prose }: { reply: Subject["reply"]; prose: { withoutCode: string } },
  retrieved: ReadonlySet<string>,
): Citation[] {
  if (reply.cited_chunk_ids?.length) return reply.cited_chunk_ids.map((id) => ({ id }));
  return findMarkers(prose, retrieved).flatMap(({ ids, span }) => ids.map((id) => ({ id, span })));
}

/** The ids that a stored answer cites, read as the checks read them. */
export function citedIds({ item, reply }: Pick<Subject, "item" | "reply">): Set<string> {
  const prose = { withoutCode: maskCode(reply.text) };
  return new Set(citations({ reply, prose }, retrievedIds({ item, reply })).map(({ id }) => id));
}
