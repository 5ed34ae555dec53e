import type { WATCHES } from "@flipgate/analysis";
import { type Alarm, own } from "@flipgate/schema";

interface About {
  kind: Alarm["kind"];
  /** As the subject of a sentence. */
  name: string;
  show(value: number): string;
}

export const percent = (value: number): string => `${(value * 100).toFixed(1)}%`;
const whole = (value: number): string => String(Math.round(value));
const rate = (name: string): About => ({ kind: "quality", name, show: percent });

/** The signals that have a figure each day. Any other with one is a judge's dimension. */
const MEASURED: Record<keyof typeof WATCHES | "golden_pass_rate", About> = {
  pass_rate: rate("The pass rate"),
  golden_pass_rate: rate("The golden set's pass rate"),
  refusal_rate: rate("The refusal rate"),
  thumbs_up_rate: rate("The rate of thumbs up"),
  thumbs_down_rate: rate("The rate of thumbs down"),
  regeneration_rate: rate("The rate of regeneration"),
  abandonment_rate: rate("The rate of abandonment"),
  conversion_rate: rate("The conversion rate"),
  flag_rate: rate("The rate of flagged answers"),
  latency: { kind: "performance", name: "The p95 latency", show: (value) => `${whole(value)} ms` },
  output_tokens: { kind: "performance", name: "The mean answer", show: (value) => `${whole(value)} tokens` },
  cost: { kind: "performance", name: "The mean cost", show: (value) => `$${value.toPrecision(3)}` },
};

const EVENTS: Record<string, Alarm["kind"]> = {
  retrieval_drift: "quality",
  generation_drift: "quality",
  traffic_mix: "traffic",
  silence: "traffic",
  model_version: "operations",
  judge_drift: "operations",
  sweep_failed: "operations",
};

export const MEASURED_SIGNALS: string[] = Object.keys(MEASURED);

export function isBuiltIn(signal: string): boolean {
  return Object.hasOwn(MEASURED, signal) || Object.hasOwn(EVENTS, signal);
}

export function aboutSignal(signal: string): About {
  const name = `The judge's score for ${signal.replace(/^judge:/, "")}`;
  return (
    own(MEASURED, signal) ?? {
      kind: own(EVENTS, signal) ?? "quality",
      name,
      show: (value) => value.toFixed(2),
    }
  );
}
