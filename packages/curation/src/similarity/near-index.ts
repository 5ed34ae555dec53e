import { BANDS, resemblance, SKETCH_WORDS, type Sketch } from "./sketch.ts";

const NEAR_DUPLICATE = 0.7;

/** Only the newest of a crowded bucket are compared, which keeps the whole search linear. */
const BUCKET_DEPTH = 12;

export interface Match<T> {
  value: T;
  kind: "exact" | "near";
  similarity: number;
}

/** Finds the closest of up to `capacity` wordings, in about 500 bytes each. */
export class NearIndex<T> {
  readonly #values: T[] = [];
  readonly #exact = new Map<number, T>();
  readonly #bins: Int32Array;
  /** Buckets are linked lists of links. A link is 1 + entry × BANDS + band, and 0 ends a list. */
  readonly #heads: Int32Array;
  readonly #next: Int32Array;
  readonly #comparedIn: Int32Array;
  #search = 0;

  constructor(capacity: number) {
    this.#bins = new Int32Array(capacity * SKETCH_WORDS);
    this.#heads = new Int32Array(capacity * BANDS + 1);
    this.#next = new Int32Array(capacity * BANDS + 1);
    this.#comparedIn = new Int32Array(capacity);
  }

  get size(): number {
    return this.#values.length;
  }

  clear(): void {
    this.#values.length = 0;
    this.#exact.clear();
    this.#heads.fill(0);
  }

  #bucket(key: number): number {
    return (key >>> 0) % this.#heads.length;
  }

  add({ exact, bins, bands }: Sketch, value: T): void {
    if (this.#exact.has(exact)) return;
    const entry = this.#values.length;
    this.#bins.set(bins, entry * SKETCH_WORDS);
    this.#values.push(value);
    this.#exact.set(exact, value);
    bands.forEach((key, band) => {
      const link = 1 + entry * BANDS + band;
      this.#next[link] = this.#heads[this.#bucket(key)] as number;
      this.#heads[this.#bucket(key)] = link;
    });
  }

  closest({ exact, bins, bands, alternative }: Sketch): Match<T> | undefined {
    const same = this.#exact.get(exact);
    if (same !== undefined) return { value: same, kind: "exact", similarity: 1 };
    this.#search++;
    let best: Match<T> | undefined;
    for (const key of bands) {
      let link = this.#heads[this.#bucket(key)] as number;
      for (let depth = 0; link > 0 && depth < BUCKET_DEPTH; depth++, link = this.#next[link] as number) {
        const entry = Math.floor((link - 1) / BANDS);
        if (this.#comparedIn[entry] === this.#search) continue;
        this.#comparedIn[entry] = this.#search;
        const similarity = resemblance(bins, this.#bins, entry * SKETCH_WORDS);
        if (similarity >= NEAR_DUPLICATE && similarity > (best?.similarity ?? 0)) {
          best = { value: this.#values[entry] as T, kind: "near", similarity };
        }
      }
    }
    return best ?? (alternative && this.closest(alternative));
  }
}
