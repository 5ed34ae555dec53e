import { type Check, settingsOf } from "../check.ts";
import { findNumbers, statedNumbers } from "../prose/numbers.ts";
import { evidenceFor, groundingVerdict, NO_CONTEXT } from "./evidence.ts";

export const groundedNumbers: Check<"grounded_numbers"> = {
  run(subject, options) {
    const evidence = evidenceFor(subject, settingsOf(options).allow_input);
    if (!evidence) return NO_CONTEXT;
    const supported = new Set(evidence.texts.flatMap(findNumbers).map(({ value }) => value));
    const unsupported = statedNumbers(subject.prose, evidence.retrieved)
      .filter(({ value }) => !supported.has(value))
      .map(({ span }) => span);
    return groundingVerdict(subject.prose.text, unsupported, evidence);
  },
};
