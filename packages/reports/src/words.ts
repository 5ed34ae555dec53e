import type { Interval } from "@flipgate/schema";

export const UNKNOWN = "unknown";

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const money = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const signed = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

type Figure = (value: number | null | undefined) => string;

function figure(write: (value: number) => string): Figure {
  return (value) => (value === null || value === undefined ? UNKNOWN : write(value));
}

/** One failure among thousands of cases must not round to 100%, nor one pass to 0%. */
function hundredths(rate: number): string {
  return (rate > 0 && rate < 1 ? Math.min(Math.max(rate * 100, 0.1), 99.9) : rate * 100).toFixed(1);
}

export const count: Figure = figure((value) => whole.format(value));
export const percent: Figure = figure((rate) => `${hundredths(rate)}%`);
export const points: Figure = figure((rate) => `${hundredths(rate)} pts`);
export const change: Figure = figure((rate) => `${signed.format(rate * 100)} pts`);
export const dollars: Figure = figure((usd) => `$${money.format(usd)}`);
export const score: Figure = figure((value) => value.toFixed(3));
export const duration: Figure = figure((ms) => {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  return ms < 1 ? "<1 ms" : `${Math.round(ms)} ms`;
});

export function rateRange([low, high]: Interval): string {
  return `${hundredths(low)} to ${hundredths(high)}`;
}

export function changeRange(interval: Interval | null): string {
  return interval ? interval.map((bound) => signed.format(bound * 100)).join(" to ") : UNKNOWN;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, boundary(text, length - 1))}…`;
}

/** The nearest index at or before `index` that does not split a surrogate pair. */
export function boundary(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

export function list(names: readonly string[], most: number): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${count(rest)} more` : "");
}

export function joinFacts(parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
