import type { Checks } from "@flipgate/schema";
import type { Check, Options } from "./check.ts";
import { mustCiteSources } from "./core/citations.ts";
import { minScore } from "./core/min-score.ts";
import { mustInclude, mustNotInclude } from "./core/needles.ts";
import { mustRefuse, refusalOk } from "./core/refusals.ts";
import { maxWords, minWords } from "./core/word-limits.ts";

type Key = keyof Checks;

/** Results come in this order, whatever the order of keys in a case. */
const REGISTRY: { [K in Key]-?: Check<K> } = {
  must_include: mustInclude,
  must_not_include: mustNotInclude,
  min_words: minWords,
  max_words: maxWords,
  must_cite_sources: mustCiteSources,
  refusal_ok: refusalOk,
  must_refuse: mustRefuse,
  min_score: minScore,
};

const RANKS = new Map(Object.keys(REGISTRY).map((key, rank) => [key, rank]));

export interface ActiveCheck {
  key: Key;
  check: Check<Key>;
  options: Options<Key>;
}

/** The checks that are asked for. `false` turns one off, except `refusal_ok`, where it is the assertion. */
export function activeChecks(checks: Checks): ActiveCheck[] {
  const active: ActiveCheck[] = [];
  for (const key of Object.keys(checks) as Key[]) {
    const options = checks[key];
    if (!RANKS.has(key) || options === undefined || (options === false && key !== "refusal_ok")) continue;
    active.push({ key, check: REGISTRY[key] as Check<Key>, options });
  }
  return active.sort((a, b) => (RANKS.get(a.key) ?? 0) - (RANKS.get(b.key) ?? 0));
}
