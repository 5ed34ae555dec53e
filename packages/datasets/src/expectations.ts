import { type Expect, own } from "@flipgate/schema";
import { canonicalJson } from "@flipgate/schema/hash";
import { type Fields, isFields, toList } from "./values.ts";

/** Lists in which every item is a demand of its own: their order means nothing, and two of them add up. */
const DEMANDS = new Set<string>([
  "must_include",
  "must_not_include",
  "must_match",
  "must_not_match",
  "occurrences",
  "json_path",
  "canaries",
  "must_call_tools",
  "must_not_call_tools",
  "scorers",
  "criteria",
] satisfies (keyof Expect)[]);

/** Checks that hold one setting a name, and so merge name by name. */
const KEYED = new Set(["min_score"]);

function unique(items: unknown[]): unknown[] {
  return items.length < 2 ? items : [...new Map(items.map((item) => [canonicalJson(item), item])).values()];
}

type OnClash = (check: string) => void;

function mergeKeys(
  base: Fields,
  over: Fields,
  both: (key: string, a: unknown, b: unknown) => unknown,
): Fields {
  const shared = Object.entries(over).flatMap(([key, value]) => {
    const under = own(base, key);
    return under === undefined ? [] : [[key, both(key, under, value)]];
  });
  return { ...base, ...over, ...Object.fromEntries(shared) };
}

function mergeChecks(base: Fields, over: Fields, onClash?: OnClash): Fields {
  const replace = (key: string, a: unknown, b: unknown): unknown => {
    if (onClash && canonicalJson(a) !== canonicalJson(b)) onClash(key);
    return b;
  };
  return mergeKeys(base, over, (key, a, b) => {
    if (DEMANDS.has(key)) return unique([...toList(a), ...toList(b)]);
    if (!isFields(a) || !isFields(b)) return replace(key, a, b);
    if (key === "stages") return mergeKeys(a, b, (_, x, y) => mergeChecks(x as Fields, y as Fields, onClash));
    return KEYED.has(key) ? mergeKeys(a, b, replace) : replace(key, a, b);
  });
}

/** `over` wins check by check, except that lists of demands add up. `onClash` hears of each value replaced. */
export function mergeExpect(base?: Expect, over?: Expect, onClash?: OnClash): Expect | undefined {
  return base && over ? (mergeChecks(base, over, onClash) as Expect) : (over ?? base);
}

/** Rewrites each check, in the stages too. One that becomes undefined is dropped. */
function mapChecks(checks: Fields, change: (check: string, value: unknown) => unknown): Fields | undefined {
  const result: Fields = {};
  for (const [check, value] of Object.entries(checks)) {
    const changed =
      check === "stages" ? mapStages(value as Record<string, Fields>, change) : change(check, value);
    if (changed !== undefined) result[check] = changed;
  }
  return Object.keys(result).length > 0 ? result : undefined;
}

function mapStages(
  stages: Record<string, Fields>,
  change: Parameters<typeof mapChecks>[1],
): Fields | undefined {
  const entries = Object.entries(stages).map(([name, checks]) => [name, mapChecks(checks, change) ?? {}]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Drops repeats, and whatever says no more than an absent key. */
export function tidyExpect(expect: Expect): Expect | undefined {
  return mapChecks(expect, (check, value) => {
    if (Array.isArray(value) && value.length === 0) return undefined;
    if (DEMANDS.has(check)) return unique(toList(value));
    return KEYED.has(check) && isFields(value) && Object.keys(value).length === 0 ? undefined : value;
  });
}

export function withSortedLists(expect: Expect): Expect | undefined {
  return mapChecks(expect, (check, value) =>
    DEMANDS.has(check) && Array.isArray(value) ? value.map(canonicalJson).sort() : value,
  );
}

/** Whether anything is demanded of the answer. `refusal_ok: true` and a check that is switched off only permit,
 * and criteria need a judge. */
export function hasChecks(expect: Expect | undefined): boolean {
  return Object.entries(expect ?? {}).some(([check, value]) => {
    if (check === "stages") return Object.values(expect?.stages ?? {}).some(hasChecks);
    if (check === "criteria") return false;
    if (check === "refusal_ok") return value === false;
    return value !== false && value !== undefined;
  });
}
