import * as fc from "fast-check";
import { expect, test } from "vitest";
import { assemble, mergeSpans } from "./assemble.ts";
import type { Span } from "./span.ts";

function span(id: string, kind: Span["kind"], start: number, end: number, more: Partial<Span> = {}): Span {
  return { trace: "t", id, kind, start, end, output: {}, ...more };
}
const used = (output_tokens: number, text?: string) => ({ text, usage: { output_tokens } });

const agent = [
  span("root", "wrapper", 0, 99.5, { input: "Question", output: used(30, "Answer"), category: "billing" }),
  span("search", "aside", 1, 5, { parent: "root", chunks: [{ id: "c1", text: "Policy" }] }),
  span("plan", "call", 10, 40, {
    parent: "root",
    input: "Plan it",
    output: used(10, "A plan"),
    model: "small",
  }),
  span("sdk", "call", 50, 100, {
    parent: "root",
    input: "Say it",
    output: used(20, "Draft"),
    model: "large",
  }),
  span("http", "call", 51, 99, { parent: "sdk", output: used(20) }),
];

test("a request is its outermost input and answer, with each call's tokens once", () => {
  expect(assemble(mergeSpans([], agent))).toMatchObject({
    input: "Question",
    category: "billing",
    model: "large",
    context: { chunks: [{ id: "c1" }] },
    output: { text: "Answer", latency_ms: 100, usage: { output_tokens: 30 } },
  });
});

test("the result ignores how spans were ordered, batched and repeated", async () => {
  const arrivals = fc.array(fc.shuffledSubarray(agent), { minLength: 1 });
  await fc.assert(
    fc.property(arrivals, (batches) => {
      expect(batches.reduce(mergeSpans, [])).toEqual(mergeSpans([], batches.flat()));
    }),
    { seed: 1 },
  );
});

test("without a wrapper, the last call answers", () => {
  expect(assemble(mergeSpans([], agent.slice(1)))).toMatchObject({
    input: "Say it",
    category: "default",
    output: { text: "Draft" },
  });
});

test("a call without its messages is counted but not scored, and retrieval alone is no trace", () => {
  expect(assemble(agent.slice(4))).toMatchObject({
    without_content: true,
    output: { usage: { output_tokens: 20 } },
  });
  expect(assemble(agent.slice(1, 2))).toBeUndefined();
});
