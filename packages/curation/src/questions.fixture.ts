import { mix } from "./similarity/text.ts";

const SYLLABLES = [..."bdfghklmnprstvwz"].flatMap((consonant) =>
  [..."aeio"].map((vowel) => consonant + vowel),
);

/** A made-up question that shares little with that of any other seed. */
export function question(seed: number, words = 9): string {
  const word = (at: number): string => {
    const bits = mix(mix(seed) + at);
    return [0, 6, 12].map((shift) => SYLLABLES[(bits >>> shift) % SYLLABLES.length]).join("");
  };
  return `${Array.from({ length: words }, (_, at) => word(at + 1)).join(" ")}?`;
}

export const INSTRUCTION =
  "You are the support assistant of a kitchenware shop. Answer briefly and politely, and cite the help centre. " +
  "Never promise a refund that the policy does not allow. If you are unsure, hand over to a person.\nQuestion: ";
