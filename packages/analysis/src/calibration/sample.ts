import { seededRandom, shuffled } from "../statistics/random.ts";

/**
 * A stratified sample in a random order. It takes evenly spaced items from the list sorted by stratum, so each
 * stratum gets its share to within one item, and every item has the same chance. Any start of the result is
 * therefore a random sample too.
 */
export function stratifiedSample<T>(
  items: readonly T[],
  size: number,
  stratumOf: (item: T) => string,
  seed: string,
): T[] {
  const strata = Map.groupBy(shuffled(items, `${seed} within`), stratumOf);
  const sorted = [...strata.keys()].sort().flatMap((name) => strata.get(name) ?? []);
  const count = Math.min(size, sorted.length);
  const start = seededRandom(`${seed} start`)();
  const drawn = Array.from(
    { length: count },
    (_, index) => sorted[Math.floor(((index + start) * sorted.length) / count)] as T,
  );
  return shuffled(drawn, `${seed} order`);
}
