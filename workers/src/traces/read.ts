import type { StoredTrace, Traffic, TrafficDay } from "@flipgate/schema";
import { readTraceLines } from "@flipgate/store";
import { assemble, keyOf, toFeedback } from "@flipgate/traces";
import type { Line } from "./commit.ts";
import { ledgerOf, type TraceScope } from "./ledger.ts";
import type { SampleQuery, TraceRef } from "./queries.ts";

/** The most bytes of traces that one page holds, unless a single trace is larger. */
const PAGE_BYTES = 4 * 2 ** 20;

/** The days that have traces, oldest first. */
export function listTrafficDays(scope: TraceScope): Promise<TrafficDay[]> {
  return ledgerOf(scope).days();
}

/** A day's totals over all its traces. A day without any has no categories. */
export async function readTraffic(scope: TraceScope, day: string): Promise<Traffic> {
  // The types of a remote call widen tuples to lists.
  return (await ledgerOf(scope).traffic(day)) as unknown as Traffic;
}

/** The sample without its bodies, by category and then by rank. A smaller `size` gives the head of a larger one. */
export function sampleRefs(
  scope: TraceScope,
  query: SampleQuery,
): Promise<(TraceRef & { category: string })[]> {
  return ledgerOf(scope).sample(query);
}

/** The bodies of some references, in order, without any that have expired since. */
export async function loadTraces({ team, project }: TraceScope, refs: TraceRef[]): Promise<StoredTrace[]> {
  const lines = await readTraceLines<Line>(team, project.name, refs);
  return refs.flatMap((ref, index) => {
    const trace = lines[index]?.trace ?? assemble(lines[index]?.spans ?? []);
    return trace ? [{ ...trace, feedback: toFeedback(ref.feedback) }] : [];
  });
}

/** Cuts references into runs whose bodies fit in memory together. */
export function* inPages<Ref extends TraceRef>(refs: Ref[]): Generator<Ref[], undefined> {
  let [page, bytes]: [Ref[], number] = [[], 0];
  for (const ref of refs) {
    if (page.length > 0 && bytes + ref.length > PAGE_BYTES) {
      yield page;
      [page, bytes] = [[], 0];
    }
    page.push(ref);
    bytes += ref.length;
  }
  if (page.length > 0) yield page;
}

/** The sample with its bodies, a few megabytes at a time. */
export async function* readSample(scope: TraceScope, query: SampleQuery): AsyncGenerator<StoredTrace[]> {
  for (const page of inPages(await sampleRefs(scope, query))) yield await loadTraces(scope, page);
}

/** The traces that have these ids, sampled or not, in the order asked. An unknown or expired id is left out. */
export async function readTraces(scope: TraceScope, ids: string[]): Promise<StoredTrace[]> {
  return loadTraces(scope, await ledgerOf(scope).find(ids.map(keyOf)));
}
