import type { Subject } from "./subject.ts";
import { fingerprint, normalise, sentences } from "./text.ts";

const SLOTS = 2 ** 22;
const ALWAYS_TEMPLATE = 20;
const NEVER_TEMPLATE = 3;
/** Less than this is a greeting or a slot's value, which means nothing apart from its template. */
const STANDS_ALONE = 16;

/** A subject's own words. Two of them are compared only if they have the same `frame`. */
export interface Wording {
  text: string;
  frame: number;
}

function normalSentences(text: string): string[] {
  return sentences(text).map(normalise).filter(Boolean);
}

/**
 * Learns which sentences many inputs share. Without it, any two questions inside one long instruction
 * would look alike, and a question would not look like itself inside one.
 */
export class Template {
  readonly #counts = new Uint8Array(SLOTS);
  readonly #seen = new Set<number>();

  learn({ text, detail = "" }: Subject): void {
    const parts = normalSentences(text);
    const whole = fingerprint(`${parts.join(" ")}\n${detail}`);
    if (this.#seen.has(whole)) return;
    this.#seen.add(whole);
    for (const part of new Set(parts.length > 0 ? parts : normalSentences(detail))) {
      const slot = fingerprint(part) % SLOTS;
      this.#counts[slot] = Math.min(ALWAYS_TEMPLATE, (this.#counts[slot] ?? 0) + 1);
    }
  }

  #isShared(sentence: string): boolean {
    const count = this.#counts[fingerprint(sentence) % SLOTS] ?? 0;
    return count >= ALWAYS_TEMPLATE || (count > NEVER_TEMPLATE && count * 2 >= this.#seen.size);
  }

  wording({ text, detail = "" }: Subject): Wording {
    const parts = normalSentences(text);
    if (parts.length === 0) return detail ? this.wording({ id: "", text: detail }) : { text: "", frame: 0 };
    const { own = [], shared = [] } = Object.groupBy(parts, (part) =>
      this.#isShared(part) ? "shared" : "own",
    );
    const rest = own.length > 0 ? own.join(" ") : normalise(detail);
    if (rest === "") return { text: parts.join(" "), frame: 0 };
    const alone = shared.length === 0 || (own.length > 0 && Buffer.byteLength(rest) >= STANDS_ALONE);
    return { text: rest, frame: alone ? 0 : fingerprint(shared.join(" ")) | 0 };
  }
}
