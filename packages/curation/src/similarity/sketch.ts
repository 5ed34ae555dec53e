import { fingerprint, mix } from "./text.ts";

const BINS = 256;
const EMPTY = 0xffffffff;
const ROWS = 4;
/** Twenty bands of four bring together 99.6% of the pairs with a similarity of 0.7. */
export const BANDS = 20;
export const SKETCH_WORDS = BINS / 4;

const MULTIPLIERS = Int32Array.from({ length: BANDS * ROWS }, (_, row) => mix(row + 1) | 1);

/** A subject's own words. Two of them are alike only if they have the same `frame`. */
export interface Wording {
  text: string;
  frame: number;
}

/** A wording of any length, in a fixed size. */
export interface Sketch {
  exact: number;
  /** One-permutation MinHash: a byte of the lowest shingle in each bin, or 0 where the bin has none. */
  bins: number[];
  /** Locality-sensitive keys: similar wordings very probably share one. */
  bands: number[];
  /** Another way in which a near copy may have been sketched, to be looked up as well. */
  alternative?: Sketch;
}

const lowest = new Uint32Array(BINS);
const kept = new Int32Array(BINS);

function fillBins(shingles: Int32Array, frame: number): void {
  lowest.fill(EMPTY);
  for (let at = 0; at < shingles.length; at++) {
    const shingle = ((shingles[at] as number) ^ frame) >>> 0;
    const bin = shingle & (BINS - 1);
    if (shingle < (lowest[bin] as number)) lowest[bin] = shingle;
  }
}

function bandKey(band: number, count: number): number {
  let key = band;
  for (let row = band * ROWS; row < (band + 1) * ROWS; row++) {
    const multiplier = MULTIPLIERS[row] as number;
    let least = 0x7fffffff;
    for (let at = 0; at < count; at++) least = Math.min(least, Math.imul(kept[at] as number, multiplier));
    key = mix(key ^ least) | 0;
  }
  return key;
}

export function sketch({ text, frame }: Wording, shingles: Int32Array): Sketch {
  fillBins(shingles, frame);
  const bins = new Array<number>(SKETCH_WORDS).fill(0);
  let count = 0;
  for (let bin = 0; bin < BINS; bin++) {
    const shingle = lowest[bin] as number;
    if (shingle === EMPTY) continue;
    bins[bin >> 2] = (bins[bin >> 2] as number) | ((1 + ((shingle >>> 8) % 255)) << ((bin & 3) * 8));
    kept[count++] = mix(shingle);
  }
  const bands: number[] = [];
  for (let band = 0; band < BANDS; band++) bands.push(bandKey(band, count));
  return { exact: fingerprint(`${frame} ${text}`), bins, bands };
}

/** 1 in each byte of the word that is not 0. */
function nonZeroBytes(word: number): number {
  return ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
}

function sumOfBytes(word: number): number {
  return (word & 255) + ((word >>> 8) & 255) + ((word >>> 16) & 255) + (word >>> 24);
}

/** Estimates the Jaccard similarity of two sets of shingles, four bins at a time. */
export function resemblance(bins: number[], others: Int32Array, offset: number): number {
  let differing = 0;
  let used = 0;
  for (let word = 0; word < SKETCH_WORDS; word++) {
    const mine = bins[word] as number;
    const theirs = others[offset + word] as number;
    differing = (differing + nonZeroBytes(mine ^ theirs)) | 0;
    used = (used + nonZeroBytes(mine | theirs)) | 0;
  }
  return 1 - sumOfBytes(differing) / sumOfBytes(used);
}
