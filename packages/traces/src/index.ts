export { type Item, splitBatch } from "./batch.ts";
export { DAY_MS, dayOf, firstKeptDay } from "./days.ts";
export { applyFeedback, COMPLAINT_BITS, toFeedback, withOwnFlag } from "./feedback.ts";
export { quantileOf } from "./histogram.ts";
export { Intake } from "./intake.ts";
export { keyOf } from "./key.ts";
export { patternProblems } from "./redactor.ts";
export { parseItem, sift } from "./sift.ts";
export * from "./totals.ts";
