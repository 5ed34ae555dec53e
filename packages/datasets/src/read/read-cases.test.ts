import { LIMITS } from "@flipgate/schema";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FORMATS } from "../formats/format.ts";
import { file, read } from "../test-files.ts";
import { readCases } from "./read-cases.ts";

const one = { id: "a", category: "c", input: "hi", expect: { must_include: ["x"] } };

describe("the shapes of a file", () => {
  it.each([
    ["a.json", [one]],
    ["a.json", { $schema: "cases.schema.json", ...one }],
    ["a.json", { cases: [{ ...one, category: undefined }], category: "c" }],
    ["a.json", `\uFEFF${JSON.stringify(one)}`],
    ["a.jsonl", `\uFEFF\r\n${JSON.stringify({ ...one, tags: [], critical: false, source: null })}\r\n\r\n`],
    ["a.yml", "---\n- {id: a, category: c, input: hi, expect: {<<: {must_include: [x, x]}}}\n---\n"],
    ["a.csv", "id,category,input,must_include\na,c,hi,x"],
  ])("reads %s: %j", async (name, content) => {
    expect(await read(name, content)).toEqual({ cases: [one], notes: [] });
  });

  it("takes the format from the media type where the name has none", async () => {
    const csv = { ...file("body", "input\nhi"), type: "text/csv; charset=utf-8" };
    const json = { ...file("body", [one]), type: "application/x-www-form-urlencoded" };
    expect((await readCases([csv, json])).cases.map((item) => item.input)).toEqual(["hi", "hi"]);
    await expect(readCases([{ ...csv, type: "image/png" }])).rejects.toThrow("image/png");
  });

  it.each(["a.json", "a.jsonl", "a.yaml"])("keeps a key named __proto__ in %s", async (name) => {
    const { cases } = await read(name, '{"input":"","context":{"__proto__":{"a":1}}}');
    expect(JSON.stringify(cases[0]?.context)).toBe('{"__proto__":{"a":1}}');
  });
});

describe("missing ids", () => {
  it("come from what the target sees, so a change to the checks keeps them", async () => {
    const [before, after] = await Promise.all(
      [1, 2].map((max_words) => read("a.json", { input: "hi", expect: { max_words } })),
    );
    expect(before?.cases[0]).toMatchObject({ id: after?.cases[0]?.id, category: "default" });
  });

  it("tell cases with one input apart, whatever their order", async () => {
    const twins = [1, 2, 3].map((max_words) => ({ input: "hi", expect: { max_words } }));
    const { cases } = await read("a.json", twins);
    expect(new Set(cases.map((item) => item.id)).size).toBe(3);
    expect((await read("a.json", twins.toReversed())).cases).toEqual(cases);
  });
});

describe("defaults", () => {
  const shared = file("defaults.json", {
    defaults: { expect: { must_not_include: ["all"], max_words: 100, min_words: 1, refusal_ok: false } },
    categories: { c: { expect: { max_words: 50, min_words: 2, stages: { plan: { must_include: ["a"] } } } } },
  });

  it("let the case beat its category and the category the dataset, while needles add up", async () => {
    const own = { must_not_include: ["own"], min_words: 3, stages: { plan: { must_include: ["b"] } } };
    const { cases } = await readCases([
      file("c.json", [
        { ...one, expect: own },
        { id: "b", input: "" },
      ]),
      shared,
    ]);
    expect(cases.map((item) => item.expect)).toEqual([
      {
        must_not_include: ["all", "own"],
        max_words: 50,
        min_words: 3,
        refusal_ok: false,
        stages: { plan: { must_include: ["a", "b"] } },
      },
      { must_not_include: ["all"], max_words: 100, min_words: 1, refusal_ok: false },
    ]);
  });

  it("reach a category named __proto__", async () => {
    const text =
      '{"categories":{"__proto__":{"expect":{"max_words":3}}},"cases":[{"category":"__proto__","input":""}]}';
    expect((await read("a.json", text)).cases[0]?.expect).toEqual({ max_words: 3 });
  });

  it("stay within a file that has cases", async () => {
    const mine = file("c.json", { defaults: { expect: { max_words: 5 } }, cases: [one] });
    const { cases } = await readCases([mine, file("d.json", { id: "b", input: "" })]);
    expect(cases.map((item) => item.expect?.max_words)).toEqual([5, undefined]);
  });

  it("are refused where two files without cases disagree", async () => {
    const rival = file("more.json", { defaults: { expect: { max_words: 7 } } });
    await expect(readCases([shared, rival, file("c.json", one)])).rejects.toThrow(/more.json.*max_words/);
  });

  it("are refused where a case would miss them by its spelling of the category", async () => {
    const misspelt = file("d.json", [one, { category: "C ", input: "" }]);
    await expect(readCases([shared, misspelt])).rejects.toThrow(/d.json, case 2.*"C ".*"c"/);
    expect((await readCases([misspelt])).notes.join()).toContain("separate categories");
  });

  it("are reported where no case has their category", async () => {
    const { notes } = await readCases([shared, file("d.json", { input: "" })]);
    expect(notes).toEqual(['defaults.json: no case has the category "c".']);
  });
});

describe("bad input", () => {
  it.each([
    ["a.json", '[{"input":"a"},\n{"input":}]', "a.json, line 2 is not valid JSON"],
    ["a.json", '[{"input":"a"}', "a.json, line 1 is not valid JSON"],
    ["a.json", '{"cases":[\n{\n"input":"a",\n}]}', "a.json, line 4 is not valid JSON"],
    ["a.jsonl", '{"input":"a"}\n{', "a.jsonl, line 2 is not valid JSON"],
    ["a.yaml", "- input: a\n  input: b", "a.yaml is not valid YAML: line 2"],
    [
      "a.json",
      [{ ...one, expect: { must_includ: [] } }],
      'a.json, case 1 (id "a"): expect.must_includ: unknown key. Did you mean must_include?',
    ],
    ["a.json", [{ input: "", max_words: 3 }], "Put max_words under expect."],
    ["a.json", [{ id: "a" }], 'a.json, case 1 (id "a"): input'],
    ["a.json", [one, one], 'a.json, case 2: id: "a" is repeated; it is also the id of a.json, case 1.'],
    [
      "a.json",
      [{ ...one, expect: { min_score: { bleu: 0.5 } } }],
      /case 1 \(id "a"\): expect.min_score.*reference/,
    ],
    ["a.json", [], "a.json: no cases"],
    ["a.json", "", "a.json: no cases"],
    ["a.json", [7], "a.json, case 1: expected a case"],
    ["a.jsonl", `{"input":"","context":${"[".repeat(9999)}${"]".repeat(9999)}}`, "levels deep"],
    ["a.yaml", "input: a\ncontext: &loop [*loop]", /a.yaml/],
    ["a.yaml", "input: a\ncontext: [.inf]", "Infinity is not a JSON number"],
    ["a.csv", Buffer.from("input\ncaf\xe9", "latin1"), "a.csv, line 2: not UTF-8"],
  ])("in %s is refused with its place (%#)", async (name, content, message) => {
    const reading = read(name, content);
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toMatchObject({ code: "invalid_request" });
  });

  const many = (count: number, item: (index: number) => unknown) =>
    Array.from({ length: count }, (_, index) => item(index));
  const laughs = many(12, (level) => `  - &a${level + 1} [${many(9, () => `*a${level}`)}]`);

  it.each([
    ["cases", "a.csv", () => `input\n${"a\n".repeat(LIMITS.cases + 1)}`],
    [
      "categories",
      "a.json",
      () => many(LIMITS.categories + 1, (index) => ({ category: `c${index}`, input: "" })),
    ],
    ["a case holds", "a.json", () => ({ input: "a".repeat(LIMITS.caseBytes + 1) })],
    ["a YAML file", "a.yaml", () => " ".repeat(LIMITS.yamlBytes + 1)],
    ["separators", "a.yaml", () => `[${"a,".repeat(LIMITS.yamlMarks)}]`],
    ["aliases", "a.yaml", () => ["input: &a0 a", "context:", ...laughs].join("\n")],
    [
      "defaults",
      "a.json",
      () => ({
        defaults: { expect: { must_include: ["a".repeat(500_000)] } },
        cases: many(100, () => ({ input: "" })),
      }),
    ],
  ])("past the limit on %s is too large", async (limit, name, content) => {
    await expect(read(name, content())).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining(limit),
    });
  });

  it("never ends in an error that is not written for the user", async () => {
    const keys = [
      "input",
      "vars",
      "assert",
      "tests",
      "defaultTest",
      "type",
      "value",
      "ideal",
      "turns",
      "choices",
      "question_id",
      "cases",
      "metadata",
      "toString",
      "path",
      "$ref",
      "expect",
    ];
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, 1, "", "contains", "regex", true),
        fc.array(tie("node"), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom(...keys), tie("node"), { maxKeys: 3 }),
      ),
    }));
    const content = fc.oneof(
      node.map((value) => JSON.stringify(value)),
      fc.uint8Array(),
      fc.string({ unit: fc.constantFrom(...'",;\n\t ', "input", "__expected") }),
    );
    const property = fc.asyncProperty(fc.constantFrom(...FORMATS), content, async (format, bytes) => {
      const outcome = await read(`a.${format}`, bytes).then(
        () => "read",
        (error) => (error.name === "FlipgateError" ? "refused" : error.stack),
      );
      expect(["read", "refused"]).toContain(outcome);
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

it("keeps the leading zeros of an id or a postcode in YAML", async () => {
  const { cases } = await read("a.yaml", "- { id: 007, input: hi, context: { zip: 01234, n: 0, p: 0.5 } }");
  expect(cases).toMatchObject([{ id: "007", context: { zip: "01234", n: 0, p: 0.5 } }]);
});

it("keeps plain text in a metadata column", async () => {
  expect((await read("a.csv", "input,metadata\nhi,from Ann")).cases[0].metadata).toEqual({
    text: "from Ann",
  });
});
