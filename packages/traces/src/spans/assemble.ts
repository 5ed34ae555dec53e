import { type Output, Usage } from "@flipgate/schema";
import type { TraceBody } from "../totals.ts";
import type { Span } from "./span.ts";

/** SDKs start each span's clock on a whole millisecond, so a parent can seem to end before its child. */
const SKEW_MS = 2;

function lastMoment({ kind, parent, start, end = start }: Span): number {
  if (kind === "request") return Number.MAX_VALUE;
  return end + (kind === "wrapper" ? SKEW_MS : 0) + (parent ? 0 : SKEW_MS);
}

/** Whatever ends last speaks for the request: a parent over its children, the final step over earlier ones. */
function byAuthority(a: Span, b: Span): number {
  return lastMoment(b) - lastMoment(a) || a.start - b.start || (a.id < b.id ? -1 : 1);
}

function answers({ output }: Span): boolean {
  return output.text !== undefined;
}

/**
 * Joins spans to those that a trace already has, and drops the text that can no longer be its input or answer.
 * The result is the same however the spans were ordered and batched.
 */
export function mergeSpans(known: Span[], arrived: Span[]): Span[] {
  const spans = [...new Map([...arrived, ...known].map((span) => [span.id, span])).values()].sort(
    byAuthority,
  );
  const [answer, question] = [spans.find(answers), spans.find(({ input }) => input !== undefined)];
  return spans.map((span) => {
    if (span === answer) return span;
    return {
      ...span,
      input: span === question ? span.input : undefined,
      output: { ...span.output, text: undefined },
    };
  });
}

/** The spans whose figures add up: a wrapper repeats its calls' figures, and so does a call around a call. */
function countedOnce(spans: Span[], reports: (output: Span["output"]) => unknown): Span[] {
  const reporting = spans.filter(({ output }) => reports(output) !== undefined);
  const calls = reporting.filter(({ kind }) => kind === "call");
  const parents = new Map(spans.map(({ id, parent }) => [id, parent]));
  const enclosing = new Set<string>();
  for (const { parent } of calls)
    for (let id = parent; id !== undefined && !enclosing.has(id); id = parents.get(id)) enclosing.add(id);
  const innermost = calls.filter(({ id }) => !enclosing.has(id));
  return innermost.length > 0 ? innermost : reporting.slice(0, 1);
}

function total(spans: Span[], figure: (output: Span["output"]) => number | undefined): number | undefined {
  const counted = countedOnce(spans, figure);
  return counted.length > 0 ? counted.reduce((sum, { output }) => sum + (figure(output) ?? 0), 0) : undefined;
}

function latency(spans: Span[], start: number): number | undefined {
  const ends = spans.flatMap(({ end }) => end ?? []);
  return ends.length > 0 ? Math.max(0, Math.round((Math.max(...ends) - start) * 100) / 100) : undefined;
}

/** The trace that merged spans make, or nothing while none of them has called a model or answered. */
export function assemble(spans: Span[]): TraceBody | undefined {
  const answer = spans.find(answers);
  const lead = answer ?? spans.find(({ kind }) => kind === "call" || kind === "request");
  if (!lead) return undefined;
  const first = <T>(field: (span: Span) => T | undefined, among = spans): T | undefined =>
    among.map(field).find((value) => value !== undefined);
  const calls = spans.filter(({ kind }) => kind === "call");
  const start = Math.min(...spans.map((span) => span.start));
  const chunks = new Map(spans.flatMap((span) => span.chunks ?? []).map((chunk) => [chunk.id, chunk]));
  const toolCalls = countedOnce(spans, ({ tool_calls }) => tool_calls)
    .reverse()
    .flatMap(({ output }) => output.tool_calls ?? []);
  const tokens = Usage.keyof().options.map((name) => [name, total(spans, ({ usage }) => usage?.[name])]);

  const output: Output = {
    text: lead.output.text ?? "",
    tool_calls: toolCalls.length > 0 ? toolCalls : undefined,
    finish_reason: lead.output.finish_reason ?? calls[0]?.output.finish_reason,
    usage: Object.fromEntries(tokens),
    cost_usd: total(spans, ({ cost_usd }) => cost_usd),
    latency_ms: latency(spans, start),
  };
  return {
    id: lead.trace,
    time: new Date(start).toISOString(),
    category: first(({ category }) => category) ?? first(({ name }) => name) ?? "default",
    input: lead.input ?? first(({ input }) => input) ?? "",
    context: chunks.size > 0 ? { chunks: [...chunks.values()] } : undefined,
    output,
    model: first(({ model }) => model, [...calls, ...spans]),
    flagged: first(({ flagged }) => flagged),
    without_content: answer ? undefined : true,
  };
}
