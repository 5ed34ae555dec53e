import type { Quantity } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { type Check, type Finding, fail, PASS } from "../check.ts";
import { countHeadings, countListItems, countParagraphs, countSentences } from "../prose/layout.ts";
import { isWithin, quantityProblems, showQuantity } from "../quantity.ts";

function checkCount(count: number, noun: string, wanted: Quantity): Finding {
  return isWithin(count, wanted) ? PASS : fail(`${plural(count, noun)}; expected ${showQuantity(wanted)}`);
}

export const sections: Check<"sections"> = {
  run: ({ prose }, wanted) => checkCount(countHeadings(prose.text), "heading", wanted),
  validate: quantityProblems,
};

export const paragraphs: Check<"paragraphs"> = {
  run({ prose }, wanted) {
    const separator = typeof wanted === "number" ? undefined : wanted.separator;
    return checkCount(countParagraphs(prose.text, separator), "paragraph", wanted);
  },
  validate: quantityProblems,
};

export const sentences: Check<"sentences"> = {
  run: ({ prose }, wanted) => checkCount(countSentences(prose.text), "sentence", wanted),
  validate: quantityProblems,
};

export const bullets: Check<"bullets"> = {
  run({ prose }, wanted) {
    const numbered = typeof wanted === "number" ? undefined : wanted.numbered;
    return checkCount(countListItems(prose.text, numbered), "list item", wanted);
  },
  validate: quantityProblems,
};
