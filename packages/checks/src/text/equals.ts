import { type Check, fail, PASS, type Span, toList } from "../check.ts";
import { compose } from "../prose/fold.ts";
import { excerpt, list, quote } from "../wording.ts";

/** The text as `equals` and `edit_distance` compare it. */
export function literal(text: string): string {
  return compose(text.trim()).replaceAll("\r\n", "\n");
}

function sharedPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const equals: Check<"equals"> = {
  run({ prose: { text } }, options) {
    const wanted = toList(options).map(literal);
    if (wanted.includes(literal(text))) return PASS;
    const answer = text.trimStart();
    const shared = wanted.reduce((most, one) => Math.max(most, sharedPrefixLength(answer, one)), 0);
    const span: Span = [text.length - answer.length + shared, text.length];
    return fail(
      `Expected ${list(wanted, quote, " or ")}; the answer differs in ${excerpt(text, span)}`,
      span,
    );
  },
};
