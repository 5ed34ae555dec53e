import { type Check, fail, PASS, type Span } from "../check.ts";
import { excerpt, quote } from "../wording.ts";

const OTHER_CASE = { lower: /[\p{Lu}\p{Lt}]+/u, upper: /[\p{Ll}\p{Lt}]+/u };

export const letterCase: Check<"letter_case"> = {
  run({ prose: { text } }, wanted) {
    const stray = OTHER_CASE[wanted].exec(text);
    if (!stray) return /\p{LC}/u.test(text) ? PASS : fail(`Has no ${wanted}-case letter: ${quote(text)}`);
    const span: Span = [stray.index, stray.index + stray[0].length];
    return fail(`${quote(stray[0])} is not ${wanted} case, in ${excerpt(text, span)}`, span);
  },
};
