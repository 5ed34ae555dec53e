import { expect, test } from "vitest";
import { check, withChunks } from "../testing.ts";

const fields = withChunks({
  a: "Returns are accepted\nfor 30 days after delivery.",
  b: "商品可以在三十天内退货。",
});

test.each([
  [{ grounded_quotes: true }, 'It says "returns are accepted for 30 days," so yes [a].', "pass"],
  [{ grounded_quotes: true }, "“Returns are … after delivery”", "pass"],
  [{ grounded_quotes: true }, "“After delivery … returns are”", "fail"],
  [{ grounded_quotes: true }, "It says 'returns aren't ever accepted'.", "fail"],
  [{ grounded_quotes: true }, "It says ‘returns are never accepted’.", "fail"],
  [{ grounded_quotes: true }, "It says 'returns are accepted'.", "pass"],
  [{ grounded_quotes: true }, "It's from the '90s, like our customers' kettles.", "pass"],
  [{ grounded_quotes: true }, '"0 days after delivery"', "fail"],
  [{ grounded_quotes: true }, '"accepted for 30 days" [b]', "fail"],
  [{ grounded_quotes: true }, 'A "hassle-free" 5" or rather a 6" kettle', "pass"],
  [{ grounded_quotes: { min_words: 1 } }, 'A "hassle-free" return', "fail"],
  [{ grounded_quotes: true }, "「在三十天内退货」", "pass"],
  [{ grounded_quotes: true }, "「在六十天内退货」", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply, fields)).status).toBe(status);
});

test("without context it does not pass", async () => {
  expect((await check({ grounded_quotes: true }, "Yes.")).status).toBe("error");
});
