import { frozenChunks } from "@flipgate/schema";
import type { Span, Subject } from "./check.ts";
import { findMarkers } from "./prose/markers.ts";

export interface Citation {
  id: string;
  span?: Span;
}

/** The ids that the pipeline says it retrieved. A stage that says nothing shares those of its answer. */
export function reportedIds({ reply, stage }: Subject): string[] | undefined {
  return [reply, stage?.of]
    .map((source) => source?.retrieved_chunk_ids ?? source?.retrieved_chunks?.map((chunk) => chunk.id))
    .find((ids) => ids !== undefined);
}

export function retrievedIds(subject: Subject): Set<string> {
  return new Set(reportedIds(subject) ?? frozenChunks(subject.item).map((chunk) => chunk.id));
}

/** The reply's `cited_chunk_ids`, or else the markers in its text. */
export function citations({ reply, prose }: Subject, retrieved: ReadonlySet<string>): Citation[] {
  if (reply.cited_chunk_ids?.length) return reply.cited_chunk_ids.map((id) => ({ id }));
  return findMarkers(prose, retrieved).flatMap(({ ids, span }) => ids.map((id) => ({ id, span })));
}
