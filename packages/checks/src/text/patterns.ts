import { allOf, type Check, fail, PASS, problemsOf, toList } from "../check.ts";
import { compilePattern, matchSpans, showPattern } from "../prose/pattern.ts";
import { excerpt, list } from "../wording.ts";

export function patternProblems(patterns: string | string[]): string[] {
  return toList(patterns).flatMap((pattern) => problemsOf(() => compilePattern(pattern)));
}

export const mustMatch: Check<"must_match"> = {
  run({ prose }, patterns) {
    const missing = toList(patterns).filter((pattern) => !compilePattern(pattern).test(prose.text));
    return missing.length === 0 ? PASS : fail(`No match for ${list(missing, showPattern)}`);
  },
  validate: patternProblems,
};

export const mustNotMatch: Check<"must_not_match"> = {
  run: ({ prose: { text } }, patterns) =>
    allOf(
      toList(patterns).map((pattern) => {
        const [span] = matchSpans(pattern, text);
        return span ? fail(`${showPattern(pattern)} matches in ${excerpt(text, span)}`, span) : PASS;
      }),
    ),
  validate: patternProblems,
};
