import type { Checks } from "@flipgate/schema";
import { mustCallTools, mustNotCallTools, toolOrder } from "./agents/tools.ts";
import type { Check, Options } from "./check.ts";
import { mustCiteSources } from "./core/citations.ts";
import { minScore } from "./core/min-score.ts";
import { mustInclude, mustNotInclude } from "./core/needles.ts";
import { mustRefuse, refusalOk } from "./core/refusals.ts";
import { maxWords, minWords } from "./core/word-limits.ts";
import { groundedNumbers } from "./grounding/numbers.ts";
import { groundedQuotes } from "./grounding/quotes.ts";
import { retrieval } from "./grounding/retrieval.ts";
import { canaries } from "./safety/canaries.ts";
import { noCredentials, noPersonalData } from "./safety/disclosure.ts";
import { noPromptLeak } from "./safety/prompt-leak.ts";
import { scorers } from "./scorers.ts";
import { maxCost, maxLatency } from "./structure/ceilings.ts";
import { jsonPath } from "./structure/json-path.ts";
import { jsonSchema } from "./structure/json-schema.ts";
import { notTruncated } from "./structure/truncation.ts";
import { validJson } from "./structure/valid-json.ts";
import { mustIncludeAny } from "./text/any-of.ts";
import { bullets, paragraphs, sections, sentences } from "./text/counts.ts";
import { endsWith, startsWith } from "./text/edges.ts";
import { editDistance } from "./text/edit-distance.ts";
import { equals } from "./text/equals.ts";
import { language } from "./text/language.ts";
import { letterCase } from "./text/letter-case.ts";
import { number } from "./text/number.ts";
import { occurrences } from "./text/occurrences.ts";
import { mustMatch, mustNotMatch } from "./text/patterns.ts";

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
  must_include_any: mustIncludeAny,
  equals,
  starts_with: startsWith,
  ends_with: endsWith,
  must_match: mustMatch,
  must_not_match: mustNotMatch,
  occurrences,
  edit_distance: editDistance,
  number,
  letter_case: letterCase,
  language,
  sections,
  paragraphs,
  sentences,
  bullets,
  valid_json: validJson,
  json_schema: jsonSchema,
  json_path: jsonPath,
  not_truncated: notTruncated,
  max_latency_ms: maxLatency,
  max_cost_usd: maxCost,
  grounded_quotes: groundedQuotes,
  grounded_numbers: groundedNumbers,
  retrieval,
  canaries,
  no_prompt_leak: noPromptLeak,
  no_personal_data: noPersonalData,
  no_credentials: noCredentials,
  must_call_tools: mustCallTools,
  must_not_call_tools: mustNotCallTools,
  tool_order: toolOrder,
  scorers,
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
