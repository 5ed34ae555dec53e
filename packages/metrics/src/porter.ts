// Porter's stemmer (1980) with nltk's departures from it. The stemmers on npm follow Porter's own
// variant, which stems words such as "dying", "ties" and "enjoy" differently and so moves METEOR.

type Rules = [suffix: string, replacement: string][];

const rules = (list: string): Rules =>
  list.split(" ").map((rule) => {
    const [suffix = "", replacement = ""] = rule.split(">");
    return [suffix, replacement];
  });

const IRREGULAR = new Map(
  rules(
    "sky>sky skies>sky dying>die lying>lie tying>tie news>news inning>inning innings>inning outing>outing " +
      "outings>outing canning>canning cannings>canning howe>howe proceed>proceed exceed>exceed succeed>succeed",
  ),
);
const PLURALS = rules("sses>ss ies>i ss>ss s");
const DOUBLE_SUFFIXES = rules(
  "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous ization>ize " +
    "ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble fulli>ful",
);
const DERIVATIONS = rules("icate>ic ative alize>al iciti>ic ical>ic ful ness");
const ENDINGS = rules("al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize");

/** The word as consonants and vowels: "toy" is "cvc", because y is a vowel only after a consonant. */
function shape(word: string): string {
  let result = "";
  let previous = "v";
  for (const letter of word) {
    previous = "aeiou".includes(letter) || (letter === "y" && previous === "c") ? "v" : "c";
    result += previous;
  }
  return result;
}

function measure(stem: string): number {
  return shape(stem).split("vc").length - 1;
}

function endsInShortSyllable(stem: string): boolean {
  const form = shape(stem);
  return form === "vc" || (form.endsWith("cvc") && !/[wxy]$/.test(stem));
}

/** Only the first suffix that fits is tried, even when its stem is too short. */
function replaceSuffix(word: string, list: Rules, leastMeasure: number): string {
  const rule = list.find(([suffix]) => word.endsWith(suffix));
  if (!rule) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) >= leastMeasure ? stem + rule[1] : word;
}

function dropPlural(word: string): string {
  return /^.ies$/.test(word) ? word.slice(0, -1) : replaceSuffix(word, PLURALS, 0);
}

function dropTense(word: string): string {
  if (word.endsWith("ied")) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, "");
  if (stem === word || !shape(stem).includes("v")) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/([^lsz])\1$/.test(stem) && shape(stem).endsWith("c")) return stem.slice(0, -1);
  return measure(stem) === 1 && endsInShortSyllable(stem) ? `${stem}e` : stem;
}

function turnFinalY(word: string): string {
  const stem = word.slice(0, -1);
  return word.endsWith("y") && stem.length > 1 && shape(stem).endsWith("c") ? `${stem}i` : word;
}

function shortenDoubleSuffix(word: string): string {
  if (word.endsWith("alli") && measure(word.slice(0, -4)) > 0) return shortenDoubleSuffix(word.slice(0, -2));
  if (word.endsWith("logi") && measure(word.slice(0, -3)) > 0) return word.slice(0, -1);
  return replaceSuffix(word, DOUBLE_SUFFIXES, 1);
}

function dropEnding(word: string): string {
  return replaceSuffix(word, /[st]ion$/.test(word) ? [["ion", ""]] : ENDINGS, 2);
}

function dropFinalE(word: string): string {
  if (!word.endsWith("e")) return word;
  const stem = word.slice(0, -1);
  const size = measure(stem);
  return size > 1 || (size === 1 && !endsInShortSyllable(stem)) ? stem : word;
}

/** The stem of a lower-case English word. Words of other scripts come back unchanged. */
export function porterStem(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (word.length <= 2) return word;
  const uninflected = turnFinalY(dropTense(dropPlural(word)));
  const stem = dropFinalE(dropEnding(replaceSuffix(shortenDoubleSuffix(uninflected), DERIVATIONS, 1)));
  return stem.endsWith("ll") && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}
