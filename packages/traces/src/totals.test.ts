import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyFeedback, toFeedback, withOwnFlag } from "./feedback.ts";
import { countTrace, emptyTotals, type Facts, toTraffic } from "./totals.ts";

const facts = fc.record({
  refused: fc.constantFrom(true, false, null),
  model: fc.constantFrom("a", "b", "__proto__"),
  latency_ms: fc.double({ min: 1, max: 600_000, noNaN: true }),
  cost_usd: fc.double({ min: 0, max: 5, noNaN: true }),
});

function traffic(added: Facts[], removed: Facts[] = []) {
  const totals = emptyTotals();
  for (const item of added) countTrace(totals, item, 1);
  for (const item of removed) countTrace(totals, item, -1);
  return toTraffic("all", JSON.parse(JSON.stringify(totals)));
}

test("totals ignore order, and a trace that is taken out leaves no mark", async () => {
  await fc.assert(
    fc.property(fc.array(facts), fc.array(facts), (kept, gone) => {
      expect(traffic([...gone, ...kept.toReversed()], gone)).toEqual(traffic(kept));
    }),
    { seed: 1 },
  );
});

test("p95 is within 1% of the exact one", async () => {
  await fc.assert(
    fc.property(fc.array(facts, { minLength: 1, maxLength: 200, size: "max" }), (all) => {
      const exact = all.map((item) => item.latency_ms).sort((a, b) => a - b)[
        Math.ceil(0.95 * all.length) - 1
      ];
      expect(Math.abs(Number(traffic(all).latency_ms.p95) / Number(exact) - 1)).toBeLessThan(0.0105);
    }),
    { seed: 1 },
  );
});

test("models past fifty are counted together", () => {
  const { models } = traffic(
    Array.from({ length: 60 }, (_, index) => ({ refused: false, model: `m${index}` })),
  );
  expect([models.length, models[0]]).toEqual([51, { name: "(other)", traces: 10 }]);
});

test("a field of feedback keeps its latest value, and a withdrawn flag outranks the trace's own", () => {
  const bits = [
    { thumbs: "down", converted: true, flagged: true } as const,
    { thumbs: "up", flagged: false } as const,
  ].reduce(applyFeedback, 0);
  expect(toFeedback(withOwnFlag(bits, true))).toEqual({ thumbs: "up", converted: true });
  expect(toFeedback(applyFeedback(bits, { thumbs: "none" }))).toEqual({ converted: true });
});
