import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toPieces, wordChanges } from "./pieces.ts";

function changed(before, after) {
  const { removed, added } = wordChanges(before, after);
  return [removed.map((span) => before.slice(...span)), added.map((span) => after.slice(...span))];
}

test("a changed phrase is marked as one", () => {
  expect(changed("Returns take 30 days, sadly", "Returns take two weeks, sadly")).toEqual([
    ["30 days"],
    ["two weeks"],
  ]);
});

test("text without spaces is compared word by word", () => {
  expect(changed("我们明天发货", "我们今天发货")).toEqual([["明天"], ["今天"]]);
});

test("long texts with nothing in common get no diff", () => {
  expect(wordChanges("a ".repeat(4000), "b,".repeat(4000))).toBeUndefined();
});

test("the pieces are the whole text, and the failed ones are the check's span", async () => {
  const text = fc.string({ unit: "grapheme" });
  await fc.assert(
    fc.property(text, text, fc.nat(20), fc.nat(20), (before, after, start, length) => {
      const pieces = toPieces(after, wordChanges(before, after).added, [[start, start + length]]);
      const join = (some) => some.map((piece) => piece.text).join("");
      expect(join(pieces)).toBe(after);
      expect(join(pieces.filter((piece) => piece.failed))).toBe(after.slice(start, start + length));
    }),
    { seed: 1 },
  );
});
