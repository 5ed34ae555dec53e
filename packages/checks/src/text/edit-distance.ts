import { EDIT_DISTANCE_LIMIT } from "@flipgate/schema";
import { distance } from "fastest-levenshtein";
import { type Check, fail, PASS, toList, unknown } from "../check.ts";
import { list, quote } from "../wording.ts";
import { literal } from "./equals.ts";

const NO_TARGET = "needs `to`, or the case's `reference`";

function isWithinDistance(answer: string, target: string, max: number): boolean {
  const [a, b] = [Array.from(answer), Array.from(target)];
  if (Math.abs(a.length - b.length) > max) return false;
  // The library counts UTF-16 units, so each distinct character is given a single one.
  const units = new Map(
    [...new Set([...a, ...b])].map((letter, unit) => [letter, String.fromCharCode(unit)]),
  );
  const encode = (letters: string[]): string => letters.map((letter) => units.get(letter)).join("");
  return distance(encode(a), encode(b)) <= max;
}

export const editDistance: Check<"edit_distance"> = {
  run({ prose: { text }, item }, { to = item.reference, max }) {
    if (to === undefined) return unknown(`The check ${NO_TARGET}`);
    const targets = toList(to).map(literal);
    return targets.some((target) => isWithinDistance(literal(text), target, max))
      ? PASS
      : fail(`${quote(text)} is more than ${max} edits from ${list(targets, quote, " and ")}`, [
          0,
          text.length,
        ]);
  },
  validate({ to }, _siblings, { reference }) {
    const targets = to ?? reference;
    if (targets === undefined) return [NO_TARGET];
    return toList(targets).some((target) => target.length > EDIT_DISTANCE_LIMIT)
      ? [`compares texts of at most ${EDIT_DISTANCE_LIMIT} characters; use min_score for longer ones`]
      : [];
  },
};
