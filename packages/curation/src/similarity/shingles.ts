import { mix } from "./text.ts";

/** Han, kana and Hangul say in two characters about what an alphabet says in four. */
function width(unit: number): number {
  return unit >= 0x2e80 && unit < 0xd800 ? 2 : 1;
}

let buffer = new Int32Array(1024);

/**
 * The hash of each run of characters, so that no script needs a word segmenter and a typo costs little.
 * The next call overwrites the result.
 */
export function shingles(text: string): Int32Array {
  if (text.length > buffer.length) buffer = new Int32Array(text.length);
  const padded = ` ${text}  `;
  for (let start = 0; start < text.length; start++) {
    let hash = 0;
    for (let at = start, taken = 0; taken < 4; at++) {
      const unit = padded.charCodeAt(at);
      hash = (Math.imul(hash ^ unit, 0x9e3779b1) + 0x7f4a7c15) | 0;
      taken += width(unit);
    }
    buffer[start] = mix(hash);
  }
  return buffer.subarray(0, text.length);
}
