import { detectRefusal } from "@flipgate/checks";
import type { CategoryTraffic, FeedbackCounts, StoredTrace } from "@flipgate/schema";
import { FEEDBACK_BITS } from "./feedback.ts";
import { addValue, emptyHistogram, type Histogram, toDistribution } from "./histogram.ts";

/** A trace as its batch holds it. */
export type TraceBody = Omit<StoredTrace, "feedback">;

/** Each figure, with the smallest step that is counted. */
const UNITS = { latency_ms: 1e-3, input_tokens: 1, output_tokens: 1, cost_usd: 1e-9 } as const;
type Figure = keyof typeof UNITS;
const FIGURES = Object.keys(UNITS) as Figure[];
const SIGNALS = Object.keys(FEEDBACK_BITS) as (keyof FeedbackCounts)[];

/** Models past this many in one category and day are counted together. */
const NAMED_MODELS = 50;
const OTHER_MODELS = "(other)";

/** All that one trace adds to the totals. */
export interface Facts extends Partial<Record<Figure, number>> {
  /** Null where there is no answer to read. */
  refused: boolean | null;
  model?: string;
}

/** One category's counters for one day. Plain JSON. */
export interface Totals extends Record<Figure, Histogram> {
  traces: number;
  without_content: number;
  refusals: number;
  feedback: FeedbackCounts;
  models: CategoryTraffic["models"];
}

export function factsOf({ output, model, without_content }: TraceBody): Facts {
  return {
    refused: without_content ? null : (output.refused ?? detectRefusal(output.text)),
    model,
    latency_ms: output.latency_ms,
    input_tokens: output.usage?.input_tokens,
    output_tokens: output.usage?.output_tokens,
    cost_usd: output.cost_usd,
  };
}

export function emptyTotals(): Totals {
  return {
    traces: 0,
    without_content: 0,
    refusals: 0,
    latency_ms: emptyHistogram(),
    input_tokens: emptyHistogram(),
    output_tokens: emptyHistogram(),
    cost_usd: emptyHistogram(),
    feedback: { thumbs_up: 0, thumbs_down: 0, regenerated: 0, abandoned: 0, converted: 0, flagged: 0 },
    models: [],
  };
}

function countModel({ models }: Totals, model: string, weight: number): void {
  const own = models.find(({ name }) => name === model);
  const name = own || models.length < NAMED_MODELS ? model : OTHER_MODELS;
  const entry = own ?? models.find((other) => other.name === name);
  if (entry) entry.traces += weight;
  else models.push({ name, traces: weight });
}

/** A `weight` of -1 takes out what was counted before. */
export function countTrace(totals: Totals, facts: Facts, weight: 1 | -1): void {
  totals.traces += weight;
  if (facts.refused) totals.refusals += weight;
  if (facts.refused === null) totals.without_content += weight;
  if (facts.model !== undefined) countModel(totals, facts.model, weight);
  for (const figure of FIGURES) {
    const value = facts[figure];
    if (value !== undefined) addValue(totals[figure], value, UNITS[figure], weight);
  }
}

export function countFeedback(totals: Totals, bits: number, weight: 1 | -1): void {
  if (bits === 0) return;
  for (const signal of SIGNALS) if (bits & FEEDBACK_BITS[signal]) totals.feedback[signal] += weight;
}

export function toTraffic(name: string, totals: Totals): CategoryTraffic {
  return {
    name,
    ...totals,
    latency_ms: toDistribution(totals.latency_ms, UNITS.latency_ms),
    input_tokens: toDistribution(totals.input_tokens, UNITS.input_tokens),
    output_tokens: toDistribution(totals.output_tokens, UNITS.output_tokens),
    cost_usd: toDistribution(totals.cost_usd, UNITS.cost_usd),
    models: totals.models
      .filter(({ traces }) => traces > 0)
      .sort((a, b) => b.traces - a.traces || (a.name < b.name ? -1 : 1)),
  };
}
