import { scoreAnswer, validateCase } from "@flipgate/checks";
import { Case } from "@flipgate/schema";
import { expect, test } from "vitest";
import { KINDS, loadInstructions } from "./ifeval-data.ts";

/** The reference leans on NLTK's tokenizers or on langdetect for these, so they are measured and not required. */
const APPROXIMATE = [
  "number_sentences",
  "capital_word_frequency",
  "response_language",
  "english_capital",
  "english_lowercase",
];

test("at least 20 of IFEval's 25 kinds, as ordinary cases, agree with its checker on 99% of verdicts", async () => {
  const tallies = new Map(KINDS.map((kind) => [kind, { agreed: 0, verdicts: 0 }]));
  for (const { item, answers } of loadInstructions()) {
    const parsed = Case.parse(item);
    const tally = tallies.get(item.category);
    // A case that would be refused, or a check that errs, counts as a disagreement.
    const isUsable = validateCase(parsed).length === 0;
    for (const { text, passed } of Object.values(answers)) {
      if (passed === null) continue;
      const { status } = await scoreAnswer(parsed, { text });
      tally.verdicts++;
      if (isUsable && status === (passed ? "pass" : "fail")) tally.agreed++;
    }
  }
  const lines = [...tallies].map(
    ([kind, { agreed, verdicts }]) =>
      `${kind.padEnd(28)} ${agreed}/${verdicts} (${((100 * agreed) / verdicts).toFixed(1)}%)`,
  );
  const agreeing = KINDS.filter((kind) => tallies.get(kind).agreed >= 0.99 * tallies.get(kind).verdicts);
  console.log([...lines, `${agreeing.length} of ${KINDS.length} kinds agree on at least 99%`].join("\n"));

  expect(KINDS.filter((kind) => tallies.get(kind).verdicts > 0)).toHaveLength(25);
  expect(agreeing).toEqual(expect.arrayContaining(KINDS.filter((kind) => !APPROXIMATE.includes(kind))));
  expect(agreeing.length).toBeGreaterThanOrEqual(20);
});
