import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FORMATS } from "../formats/format.ts";
import { datasetHash } from "../identity.ts";
import { exported, read } from "../test-files.ts";

const AWKWARD = [
  ...[
    "=1+1",
    "-a",
    "@b",
    "'c",
    " d ",
    "a;b",
    "a,b",
    "ls | wc",
    'say "x"',
    "a\r\nb",
    "a\nb",
    "\t",
    "\u0000",
    "\uFEFFa",
  ],
  ...[
    "json:1",
    '["a"]',
    '[{"role":"user"}]',
    "{}",
    "null",
    "yes",
    "007",
    "1e3",
    "id",
    "input",
    "_x0041_",
    "\uFFFF",
    "\uD800",
  ],
  ...["<a>&amp;", "# a", "\u2028", "\u0085", "\u00a0a", "请先轮换", "__proto__"],
];
const piece = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary", minLength: 1, maxLength: 6 }),
);
const text = fc.array(piece, { minLength: 1, maxLength: 2 }).map((pieces) => pieces.join(""));
const label = text.filter((value) => !/[\p{Cc}\p{Cs}]/u.test(value));
const needle = fc.oneof(text, fc.record({ word: text }));
const some = (shape: Record<string, fc.Arbitrary<unknown>>, requiredKeys: string[] = []) =>
  fc.record(shape, { requiredKeys });
const checks = {
  must_not_include: fc.array(needle, { maxLength: 3 }),
  max_words: fc.integer({ min: 1, max: 5000 }),
  refusal_ok: fc.boolean(),
};
const written = some(
  {
    id: label,
    category: label,
    input: fc.oneof(
      text,
      fc.constant(""),
      fc.array(fc.record({ role: text, content: text }), { minLength: 1, maxLength: 2 }),
    ),
    context: fc.oneof(
      text,
      fc.constant(""),
      fc.array(text, { maxLength: 2 }),
      fc.dictionary(text, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 }),
    ),
    expect: some({ ...checks, stages: fc.record({ draft: some(checks) }) }),
    turns: fc.array(some({ input: text, expect: some(checks) }, ["input"]), { maxLength: 2 }),
    reference: fc.oneof(text, fc.array(text, { minLength: 1, maxLength: 2 })),
    difficulty: label,
    source: fc.oneof(text, fc.constant("")),
    tags: fc.array(text, { maxLength: 2 }),
    critical: fc.boolean(),
    known_failure: text,
  },
  ["id", "input"],
);
const lines = fc
  .uniqueArray(written, { minLength: 1, maxLength: 4, selector: (item) => item.id })
  .map((items) => items.map((item) => JSON.stringify(item)).join("\n"));

describe("exportCases", () => {
  it.each(FORMATS)("gives the same cases and hash after a round trip through %s", async (format) => {
    const property = fc.asyncProperty(lines, async (source) => {
      const { cases } = await read("a.jsonl", source);
      const again = await read(
        `a.${format}`,
        await exported([cases.slice(0, 1), [], cases.slice(1)], format),
      );
      expect(again.cases).toEqual(cases);
      expect(datasetHash(again.cases)).toBe(datasetHash(cases));
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("writes no cell that a spreadsheet would run", async () => {
    const inputs = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1"];
    const { cases } = await read(
      "a.json",
      inputs.map((input) => ({ input })),
    );
    const cells = parse(await exported([cases], "csv"), { bom: true }).flat();
    expect(cells).toHaveLength(24);
    expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
  });

  it("writes text as it is and lists as JSON, quoted once", async () => {
    const item = { id: "a", category: "c", input: '{"a":"say \\"x\\", ok"}', context: ["ls | wc"] };
    expect(parse(await exported([[item]], "csv"), { bom: true, columns: true })).toEqual([
      { ...item, context: '["ls | wc"]' },
    ]);
  });

  it("refuses a cell that Excel would cut short", async () => {
    await expect(
      exported([[{ id: "long", category: "c", input: "a".repeat(40_000) }]], "xlsx"),
    ).rejects.toThrow(/"long".*32,767/);
  });
});
