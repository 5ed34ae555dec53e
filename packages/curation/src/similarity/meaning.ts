import { FlipgateError } from "@flipgate/schema";

export type Embed = (texts: string[]) => Promise<number[][]>;

export const SAME_MEANING = 0.9;

/** Vectors are held in 16 bits, which halves their memory and moves a cosine by less than 0.001. */
const UNIT = 32_767;
const BATCH = 64;
/** Well under the 8,192 tokens that embedding models take, in any script. */
const EMBEDDED_CHARACTERS = 2000;

function unit(vector: number[]): Int16Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  if (!(length > 0)) throw new FlipgateError("upstream", "The embeddings target gave an empty vector.");
  return Int16Array.from(vector, (value) => Math.round((value / length) * UNIT));
}

export function embeddable(text: string): string {
  return Buffer.from(text.slice(0, EMBEDDED_CHARACTERS)).toString();
}

/** Each item with its vector, of length 1, asked for in batches. */
export async function* embedAll<T extends { text: string }>(
  items: readonly T[],
  embed: Embed,
): AsyncGenerator<[T, Int16Array]> {
  for (let start = 0; start < items.length; start += BATCH) {
    const batch = items.slice(start, start + BATCH);
    const vectors = await embed(batch.map((item) => item.text));
    for (const [at, item] of batch.entries()) yield [item, unit(vectors[at] ?? [])];
  }
}

/** The cosine of two unit vectors, or 0 as soon as it cannot reach `least`, which for most pairs is early. */
export function cosineAtLeast(a: Int16Array, b: Int16Array, least: number): number {
  const furthest = 2 * (1 - least) * UNIT ** 2;
  let distance = 0;
  for (let at = 0; at < a.length; at++) {
    distance += ((a[at] as number) - (b[at] as number)) ** 2;
    if (distance > furthest) return 0;
  }
  return 1 - distance / 2 / UNIT ** 2;
}
