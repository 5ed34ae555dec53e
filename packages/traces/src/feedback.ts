import type { Feedback, FeedbackCounts } from "@flipgate/schema";

/** A trace's feedback is one integer. These bits are stored, so they never change. */
export const FEEDBACK_BITS = {
  thumbs_up: 1,
  thumbs_down: 2,
  regenerated: 4,
  abandoned: 8,
  converted: 16,
  flagged: 32,
} as const satisfies FeedbackCounts;

/** A flag was withdrawn, which outranks the `flagged` of a trace that arrives later. */
const UNFLAGGED = 64;
const SWITCHES = ["regenerated", "abandoned", "converted", "flagged"] as const;

export const COMPLAINT_BITS: number = FEEDBACK_BITS.thumbs_down | FEEDBACK_BITS.flagged;

function withBit(bits: number, bit: number, on: boolean): number {
  return on ? bits | bit : bits & ~bit;
}

/** Each field that is given replaces its earlier value, so feedback that is sent twice counts once. */
export function applyFeedback(before: number, feedback: Feedback): number {
  let bits = before;
  if (feedback.thumbs) {
    bits = withBit(bits, FEEDBACK_BITS.thumbs_up, feedback.thumbs === "up");
    bits = withBit(bits, FEEDBACK_BITS.thumbs_down, feedback.thumbs === "down");
  }
  for (const name of SWITCHES) {
    const on = feedback[name];
    if (on !== undefined) bits = withBit(bits, FEEDBACK_BITS[name], on);
  }
  return feedback.flagged === undefined ? bits : withBit(bits, UNFLAGGED, !feedback.flagged);
}

export function withOwnFlag(bits: number, flagged: boolean | undefined): number {
  return flagged && !(bits & UNFLAGGED) ? bits | FEEDBACK_BITS.flagged : bits;
}

export function toFeedback(bits: number): Feedback {
  const feedback: Feedback = {};
  if (bits & FEEDBACK_BITS.thumbs_up) feedback.thumbs = "up";
  if (bits & FEEDBACK_BITS.thumbs_down) feedback.thumbs = "down";
  for (const name of SWITCHES) if (bits & FEEDBACK_BITS[name]) feedback[name] = true;
  return feedback;
}
