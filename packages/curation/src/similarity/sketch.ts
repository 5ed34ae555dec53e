import type { Wording } from "./template.ts";
import { fingerprint, mix } from "./text.ts";

const BINS = 256;
const EMPTY = 0xffffffff;
const ROWS = 4;
/** Twenty bands of four bring together 99.6% of the pairs with a similarity of 0.7. */
export const BANDS = 20;
export const SKETCH_WORDS = BINS / 4;

const MULTIPLIERS = Int32Array.from({ length: BANDS * ROWS }, (_, row) => mix(row + 1) | 1);

/** A wording of any length, in 350 bytes. */
export interface Sketch {
  exact: number;
  /** One-permutation MinHash: a byte of the lowest shingle in each bin, or 0 where the bin has none. */
  bins: Int32Array;
  /** Locality-sensitive keys: similar wordings very probably share one. */
  bands: Int32Array;
}

/** Han, kana and Hangul say in two characters about what an alphabet says in four. */
function width(unit: number): number {
  return unit >= 0x2e80 && unit < 0xd800 ? 2 : 1;
}

const lowest = new Uint32Array(BINS);
const kept = new Int32Array(BINS);

/** Shingles are runs of characters, so that no script needs a word segmenter and a typo costs little. */
function fillBins(text: string, frame: number): void {
  lowest.fill(EMPTY);
  const padded = ` ${text}  `;
  for (let start = 0; start + 3 < padded.length; start++) {
    let hash = frame;
    for (let at = start, taken = 0; taken < 4; at++) {
      const unit = padded.charCodeAt(at);
      hash = Math.imul(hash ^ unit, 0x9e3779b1) + 0x7f4a7c15;
      taken += width(unit);
    }
    const shingle = mix(hash);
    const bin = shingle % BINS;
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

export function sketch({ text, frame }: Wording): Sketch {
  fillBins(text, frame);
  const bins = new Int32Array(SKETCH_WORDS);
  let count = 0;
  for (let bin = 0; bin < BINS; bin++) {
    const shingle = lowest[bin] as number;
    if (shingle === EMPTY) continue;
    bins[bin >> 2] = (bins[bin >> 2] as number) | ((1 + ((shingle >>> 8) % 255)) << ((bin & 3) * 8));
    kept[count++] = mix(shingle);
  }
  const bands = new Int32Array(BANDS);
  for (let band = 0; band < BANDS; band++) bands[band] = bandKey(band, count);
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
export function resemblance(bins: Int32Array, others: Int32Array, offset: number): number {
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
