import type { Reason } from "@flipgate/schema";
import type { Category } from "../assess.ts";
import { scored } from "../counts.ts";
import type { Samples } from "../noise.ts";
import { commands } from "../wording.ts";

/** Undefined unless every compared call has the figure, on both sides. */
export function figures({ compared }: Category, key: "latency_ms" | "cost_usd"): Samples[] | undefined {
  const known = compared.every(
    ({ before, planned }) => before[key].length >= scored(before) && planned[key].length >= scored(planned),
  );
  return known
    ? compared.map(({ before, planned }) => ({ before: before[key], now: planned[key] }))
    : undefined;
}

export function unknown(figure: "latency" | "cost", name: string, remedy: string): Reason {
  return {
    code: `${figure}_unknown`,
    effect: "inconclusive",
    category: name,
    message: `${name} has a limit on ${figure}, which is unknown for some calls of this run or the baseline. ${remedy}, then record a new baseline.`,
    command: commands.record,
  };
}
