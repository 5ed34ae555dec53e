import { messageOf } from "@flipgate/schema";
import { RE2JS } from "re2js";
import type { Span } from "../check.ts";

const KEPT_PATTERNS = 32;
const compiled = new Map<string, RE2JS>();

/** Cases share few patterns, and compiling one costs more than matching it. */
function compile(source: string): RE2JS {
  let pattern = compiled.get(source);
  if (!pattern) {
    pattern = RE2JS.compile(source);
    if (compiled.size >= KEPT_PATTERNS) compiled.clear();
    compiled.set(source, pattern);
  }
  return pattern;
}

/** Each match of a user's pattern, in order. */
export function* matchSpans(source: string, text: string): Generator<Span, undefined> {
  const matcher = compile(source).matcher(text);
  while (matcher.find()) yield [matcher.start(), matcher.end()];
}

/** Why RE2 refuses the pattern, if it does. */
export function patternProblems(source: string): string[] {
  try {
    compile(source);
    return [];
  } catch (error) {
    return [`/${source}/ is not an RE2 pattern (no look-around or back-references): ${messageOf(error)}`];
  }
}
