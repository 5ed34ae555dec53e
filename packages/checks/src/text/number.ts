import { type Check, fail, PASS } from "../check.ts";
import { statedNumbers } from "../prose/numbers.ts";
import { retrievedIds } from "../sources.ts";
import { excerpt, list } from "../wording.ts";

export const number: Check<"number"> = {
  run(subject, options) {
    const settings = typeof options === "number" ? { value: options } : options;
    const { value, tolerance = 0, relative_tolerance = 0, which = "last" } = settings;
    const allowed = Math.max(tolerance, relative_tolerance * Math.abs(value));
    // In floating point, 1.1 - 1 is more than 0.1.
    const rounding = allowed > 0 ? 4 * Number.EPSILON * (Math.abs(value) + allowed) : 0;
    const stated = statedNumbers(subject.prose, retrievedIds(subject));
    const read = { first: stated.slice(0, 1), last: stated.slice(-1), any: stated }[which];
    if (read.some((found) => Math.abs(found.value - value) <= allowed + rounding)) return PASS;
    const expected = `Expected ${value}${allowed > 0 ? ` ± ${Number(allowed.toPrecision(6))}` : ""}`;
    if (!read[0]) return fail(`${expected}, but the answer has no number`);
    const { span } = read[0];
    const values = list(read, (found) => `${found.value}`);
    const found = which === "any" ? `found ${values}` : `the ${which} number is ${values}`;
    return fail(`${expected}, but ${found} in ${excerpt(subject.prose.text, span)}`, span);
  },
};
