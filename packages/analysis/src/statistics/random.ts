import { sha256 } from "@flipgate/schema/hash";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Draws from 0 up to, and not including, 1. */
export type Random = () => number;

/** The seed is hashed, so that seeds which look alike give unrelated draws. */
export function seededRandom(seed: string | number): Random {
  const digest = sha256(String(seed));
  const state = [0, 8, 16, 24].map((start) => Number.parseInt(digest.slice(start, start + 8), 16) | 0);
  const generator = xoroshiro128plusFromState(state);
  return () => uniformFloat64(generator);
}

/** A copy in a random order that the seed fixes. */
export function shuffled<T>(items: readonly T[], seed: string): T[] {
  const random = seededRandom(seed);
  return items
    .map((item) => ({ item, draw: random() }))
    .sort((a, b) => a.draw - b.draw)
    .map(({ item }) => item);
}
