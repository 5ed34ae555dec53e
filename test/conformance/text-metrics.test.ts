import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bleu, chrf, meteor, porterStem, rouge1, rouge2, rougeL, rougeLsum } from "@flipgate/metrics";
import { expect, test } from "vitest";

const TOLERANCE = 1e-6;
const read = (name) => readFileSync(join(process.env.FLIPGATE_REFERENCE_DATA, "text-metrics", name), "utf8");
const pairs = read("pairs.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const ROUGE = Object.entries({ rouge1, rouge2, rougeL, rougeLsum });
const hasNonAsciiWord = (text) => /(?![a-z0-9])[\p{L}\p{N}]/iu.test(text);
const hasUnspacedScript = (text) => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(text);
const ROUGE_DIFFERENCES = { rouge1: 62, rouge2: 61, rougeL: 63, rougeLsum: 63 };

test.each([
  ...ROUGE.map(([name, metric]) => [
    name,
    metric,
    (pair) => pair.rouge[name].f,
    hasNonAsciiWord,
    ROUGE_DIFFERENCES[name],
  ]),
  ["bleu", bleu, (pair) => pair.bleu.score / 100, hasUnspacedScript, 7],
  ["meteor", meteor, (pair) => pair.meteor["13a"].exact_stem, hasUnspacedScript, 7],
  ["chrf", chrf, (pair) => pair.chrf / 100, () => false, 0],
])("%s differs from its library only where it means to", (name, metric, expected, deliberate, count) => {
  const gap = (pair) => Math.abs(metric(pair.candidate, pair.references) - expected(pair));
  const [differing, agreeing] = [false, true].map((agrees) =>
    pairs.filter((pair) => gap(pair) <= TOLERANCE === agrees),
  );
  const largest = Math.max(...agreeing.map(gap)).toExponential(1);
  console.log(
    `${name}: ${agreeing.length} of ${pairs.length} agree (largest gap ${largest}), ${differing.length} differ`,
  );
  const unexplained = differing.filter((pair) => ![pair.candidate, ...pair.references].some(deliberate));
  expect(unexplained.map(({ id }) => id)).toEqual([]);
  expect([pairs.length, differing.length]).toEqual([231, count]);
});

test.each(ROUGE)("%s agrees on every pair once given only what rouge-score keeps", (name, metric) => {
  const ascii = (text) => text.toLowerCase().replace(/[^a-z0-9\n]/g, " ");
  for (const { id, candidate, references, rouge } of pairs) {
    expect(Math.abs(metric(ascii(candidate), references.map(ascii)) - rouge[name].f), id).toBeLessThan(
      TOLERANCE,
    );
  }
});

test("stems equal nltk's", () => {
  const stems = Object.entries(JSON.parse(read("porter-stems.json")));
  const wrong = stems.filter(([word, stem]) => porterStem(word) !== stem);
  console.log(`stems: ${stems.length - wrong.length} of ${stems.length} agree`);
  expect([stems.length, wrong]).toEqual([3806, []]);
});
