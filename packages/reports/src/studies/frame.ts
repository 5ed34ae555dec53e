import type { Interval, Outlay, Share, Study, Warning } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { toText } from "../formats/text.ts";
import type { Section, View } from "../view.ts";
import { count, dollars, joinFacts, percent, rateRange } from "../words.ts";

export const ROWS = 30;

/** A study with all of its findings. */
export type Finished<Findings> = Study & Outlay & Findings;

export function withRange(value: number | null, interval: Interval | null, digits = 2): string {
  if (value === null) return "undefined";
  return (
    value.toFixed(digits) +
    (interval ? ` (${interval.map((bound) => bound.toFixed(digits)).join(" to ")})` : "")
  );
}

export function rateWithRange(rate: number | null, interval: Interval | null): string {
  return rate === null || !interval ? percent(rate) : `${percent(rate)} (${rateRange(interval)})`;
}

export function shareText(share: Share): string {
  return share.of === 0
    ? "none to count"
    : `${count(share.count)} of ${count(share.of)}, ${rateWithRange(share.rate, share.interval)}`;
}

/** Adds what every study's report has: who judged, what it cost, and the warnings. */
export function renderStudy(study: Finished<{ warnings: Warning[] }>, view: Omit<View, "subject">): string {
  const { id, judge, judge_version, calls, cost_usd, warnings } = study;
  const subject = joinFacts([
    id,
    `judge ${judge}, version ${judge_version}`,
    plural(calls.judge, "judge call"),
    calls.cached > 0 && `${count(calls.cached)} cached`,
    !!cost_usd && dollars(cost_usd),
  ]);
  const warned: Section = {
    title: "Warnings",
    blocks: warnings.map(({ message }) => ({ kind: "finding", tone: "warn", text: message })),
  };
  return toText({
    ...view,
    subject,
    sections: [warned, ...view.sections].filter(({ blocks }) => blocks.length > 0),
  });
}
