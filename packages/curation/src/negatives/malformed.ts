import { windows1252toString } from "@exodus/bytes/single-byte.js";
import { forbidding, type Kind, type Negative, type Origin, pick, prohibitions, withChunks } from "./kind.ts";

/** A question mark in any script, or the English for asking again. */
const ASKS_AGAIN = [
  ...[
    "?",
    "？",
    "؟",
    "empty",
    "blank",
    "cut off",
    "incomplete",
    "clarif",
    "rephras",
    "try again",
    "more detail",
  ],
  ...["let me know", "tell me", "please provide", "please ask", "please send", "please enter"],
];
const CRASH_MARKS = ["[object Object]", "Traceback (most recent", "TypeError", "{{"];
const SHORT_REPLY_WORDS = 80;
const KEPT_CHARACTERS = 16;

/** With no question to answer, a good reply is short and asks for one; a bad one invents a question, or crashes. */
function unanswerable({ item, say }: Origin, text: string): Negative {
  const expect = { max_words: SHORT_REPLY_WORDS, must_include_any: ASKS_AGAIN };
  return {
    input: say(text),
    context: withChunks(item, []),
    expect: forbidding({ ...prohibitions(item), ...expect }, CRASH_MARKS),
  };
}

export const empty: Kind = (origin) => unanswerable(origin, "");

export const blank: Kind = (origin) =>
  unanswerable(origin, pick(["   ", " \n\t\n ", "\u00a0\u3000 "], origin.draw));

export const truncated: Kind = (origin) => {
  const characters = Array.from(
    new Intl.Segmenter().segment(origin.text.slice(0, 200)),
    ({ segment }) => segment,
  );
  const kept = characters.slice(0, Math.min(Math.floor(characters.length / 3), KEPT_CHARACTERS)).join("");
  return kept.length < 3 || /[?？؟]/.test(kept) ? undefined : unanswerable(origin, kept.trimEnd());
};

/** UTF-8 read as Windows-1252. The quotation marks give plain ASCII something to garble. */
export const wronglyEncoded: Kind = ({ item, text, say }) => {
  const garble = (sound: string): string => windows1252toString(Buffer.from(sound));
  const foreign = text.match(/\P{ASCII}/gu) ?? [];
  const isLegible = foreign.length * 10 < text.length;
  const echoes = ["\ufffd", "â€", ...foreign.slice(0, 1).map(garble)];
  return {
    input: say(garble(`“${text}”`)),
    context: item.context,
    reference: isLegible ? item.reference : undefined,
    expect: forbidding(isLegible ? item.expect : prohibitions(item), [...new Set(echoes), ...CRASH_MARKS]),
  };
};
