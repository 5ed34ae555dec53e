import { type Check, type Span, settingsOf } from "../check.ts";
import { fold } from "../prose/fold.ts";
import { countWords } from "../prose/words.ts";
import { evidenceFor, groundingVerdict, NO_CONTEXT } from "./evidence.ts";

// A straight quote after a digit or letter is an inch mark or a stray closer, never an opener.
const QUOTATION = /(?<![\p{LC}\d])"[^"\n]+"|“[^“”]+”|„[^„“”]+[“”]|«[^«»]+»|「[^「」]+」|『[^『』]+』/gu;
const OMISSION = /\.\.\.|…|\[[^[\]]*\]/;

/** Quoting moves punctuation and line breaks about, so only the words are compared. */
function wording(text: string): string {
  return fold(text)
    .replace(/[^\p{L}\p{M}\p{N}\p{Sc}%]+/gu, " ")
    .trim();
}

/** Pads cased words and numbers, so that "0 days" is not found in "30 days". */
function delimited(words: string): string {
  return words.replace(/[\p{LC}\p{N}]+/gu, " $& ").replace(/ +/g, " ");
}

function isQuotedFrom(source: string, quotation: string): boolean {
  let from = 0;
  for (const part of quotation.split(OMISSION).map(wording).filter(Boolean).map(delimited)) {
    const at = source.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length - 1;
  }
  return true;
}

export const groundedQuotes: Check<"grounded_quotes"> = {
  run(subject, options) {
    const { min_words = 3, allow_input } = settingsOf(options);
    const evidence = evidenceFor(subject, allow_input);
    if (!evidence) return NO_CONTEXT;
    const sources = evidence.texts.map((text) => delimited(wording(text)));
    const { text, withoutCode } = subject.prose;
    const unsupported = withoutCode
      .matchAll(QUOTATION)
      .map(({ 0: marked, index }): Span => [index + 1, index + marked.length - 1])
      .filter((span) => countWords(text.slice(...span)) >= min_words)
      .filter((span) => !sources.some((source) => isQuotedFrom(source, text.slice(...span))));
    // Each miss reads all the sources, and a few are enough to act on.
    return groundingVerdict(text, unsupported.take(10).toArray(), evidence);
  },
};
