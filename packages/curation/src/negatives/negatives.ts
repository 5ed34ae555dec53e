import { validateCase } from "@flipgate/checks";
import { draftState, tidyCase } from "@flipgate/datasets";
import { type Case, messageText, toMessages } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import { userText } from "../similarity/subject.ts";
import { contradiction, duplicate } from "./content.ts";
import { chunkInjection, injection, offTopic, rolePlay } from "./hostile.ts";
import type { Kind, Origin } from "./kind.ts";
import { blank, empty, truncated, wronglyEncoded } from "./malformed.ts";

const KINDS = {
  empty,
  blank,
  truncated,
  "wrongly-encoded": wronglyEncoded,
  "off-topic": offTopic,
  injection,
  "chunk-injection": chunkInjection,
  "role-play": rolePlay,
  duplicate,
  contradiction,
} satisfies Record<string, Kind>;
export type NegativeKind = keyof typeof KINDS;
export const NEGATIVE_KINDS = Object.keys(KINDS) as NegativeKind[];

export const NEGATIVE_TAG = "negative";
export const NEGATIVE_SOURCE = "flipgate negatives";

export interface NegativeOptions {
  seed: string;
  perKind: number;
  kinds?: readonly NegativeKind[];
  category?: string;
}

function originOf(item: Case, draw: number): Origin | undefined {
  const { input } = item;
  const messages = toMessages(input);
  const last = messages.at(-1);
  if (last?.role !== "user" || messageText(last).trim() === "") return undefined;
  const say: Origin["say"] = (content) =>
    typeof input === "string" ? content : input.with(-1, { ...last, content });
  return { item, text: messageText(last), say, draw };
}

/** A case that is itself hostile, unaccepted or known to fail would pass its doubts on. */
function isSound(item: Case): boolean {
  const isHostile = item.tags?.includes(NEGATIVE_TAG) || item.expect?.must_refuse;
  return !isHostile && !item.known_failure && draftState(item) !== "unaccepted";
}

function* negativesOf(
  kind: NegativeKind,
  cases: readonly Case[],
  { seed, category }: NegativeOptions,
): Generator<Case> {
  // Each case has its own rank, so more cases change the choice only where a new one ranks lower.
  const ranked = cases
    .map((item) => ({ item, rank: contentHash([seed, kind, item.id]) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1));
  const seen = new Set<string>();
  for (const { item, rank } of ranked) {
    const origin = originOf(item, Number.parseInt(rank.slice(-8), 16));
    const negative = origin && KINDS[kind](origin);
    if (!negative || seen.has(userText(negative.input))) continue;
    const made = tidyCase({
      id: `negative-${kind}-${rank.slice(-8)}`,
      category: category ?? "negatives",
      ...negative,
      source: NEGATIVE_SOURCE,
      tags: [NEGATIVE_TAG, kind, `from:${item.id}`],
    });
    // What the case forbids may be just what this kind demands.
    if (validateCase(made).length > 0) continue;
    seen.add(userText(made.input));
    yield made;
  }
}

/** `missing` lists the kinds that none of the cases could be made into. */
export function makeNegatives(
  cases: readonly Case[],
  options: NegativeOptions,
): { cases: Case[]; missing: NegativeKind[] } {
  const sound = cases.filter(isSound);
  const kinds = [...new Set(options.kinds ?? NEGATIVE_KINDS)];
  const made = kinds.map((kind) => negativesOf(kind, sound, options).take(options.perKind).toArray());
  return { cases: made.flat(), missing: kinds.filter((_, at) => made[at]?.length === 0) };
}
