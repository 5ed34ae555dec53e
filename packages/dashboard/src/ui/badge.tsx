import type { ReactNode } from "react";
import { sentence } from "../lib/format.ts";

export type Tone = "good" | "bad" | "warn" | "info" | "neutral";

const TONES: [Tone, string[]][] = [
  ["good", ["pass", "passing", "fixed", "approved", "calibrated", "resolved"]],
  ["bad", ["fail", "broken", "new_failure", "open"]],
  ["warn", ["inconclusive", "error", "errored", "flaky", "suspect"]],
  ["info", ["queued", "running", "pending"]],
];

export function toneOf(status: string): Tone {
  return TONES.find(([, statuses]) => statuses.includes(status))?.[0] ?? "neutral";
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A verdict, status or outcome, in the colour that it has everywhere. */
export function StatusBadge({ status }: { status: string }): ReactNode {
  return <Badge tone={toneOf(status)}>{sentence(status)}</Badge>;
}
