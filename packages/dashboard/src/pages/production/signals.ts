import { type Alarm, own } from "@flipgate/schema";
import { count, decimal, dollars, duration, percent, sentence } from "../../lib/format.ts";

type Format = (value: number | null) => string;

const AMOUNTS: Record<string, Format> = { latency: duration, cost: dollars, output_tokens: count };

/** Any signal that is neither a rate nor an amount is a judge's score. */
export function formatOf(signal: string): Format {
  return own(AMOUNTS, signal) ?? (signal.endsWith("_rate") ? percent : decimal);
}

/** Days are in UTC, wherever the reader is. */
export function dayLabel(day: string | number): string {
  return new Date(day).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
}

export function alarmTitle({ signal, category }: Alarm): string {
  return sentence(signal) + (category === null ? "" : ` in ${category}`);
}
