import { describe, expect, it } from "vitest";
import { readCases } from "../read/read-cases.ts";
import { file, read } from "../test-files.ts";

describe("OpenAI Evals samples", () => {
  const input = [{ role: "user", content: "2 + 2?" }];

  it("keep the ideal answer as the reference", async () => {
    const { cases, notes } = await read("a.jsonl", { input, ideal: 4, grader: "x" });
    expect(cases).toEqual([
      { id: expect.any(String), category: "default", input, reference: "4", metadata: { grader: "x" } },
    ]);
    expect(notes.join()).toMatch(/"grader" is kept in metadata.*nothing to check/);
  });

  it("get a check once `ideal` is mapped to one", async () => {
    const { cases } = await read(
      "a.jsonl",
      { input, ideal: ["4", "four"] },
      { columns: { ideal: "starts_with" } },
    );
    expect(cases[0]?.expect).toEqual({ starts_with: ["4", "four"] });
  });
});

describe("MT-Bench", () => {
  const questions = file("q.jsonl", {
    question_id: 1,
    category: "math",
    turns: ["a", "b"],
    reference: ["A", "B"],
  });
  const answers = file("r.jsonl", {
    question_id: 1,
    model_id: "m",
    choices: [{ index: 0, turns: ["C", "D"] }],
  });

  it("joins reference answers to their questions, in either order", async () => {
    const { cases } = await readCases([answers, questions]);
    expect(cases).toEqual([
      {
        id: "1",
        category: "math",
        input: "a",
        turns: [{ input: "b", reference: ["B", "D"] }],
        reference: ["A", "C"],
      },
    ]);
    expect((await readCases([questions, answers])).cases).toEqual(cases);
  });

  it("keeps an answer without its question as a draft", async () => {
    expect((await readCases([answers])).cases).toMatchObject([{ id: "1", reference: "C", draft: true }]);
  });
});

describe("promptfoo", () => {
  it.each([
    [{ type: "icontains", value: "{{ city }}" }, { must_include: ["Oslo"] }],
    [{ type: "contains-all", value: ["a", 1] }, { must_match: ["a", "1"] }],
    [{ type: "contains", value: "C++ (v2)" }, { must_match: ["C\\+\\+ \\(v2\\)"] }],
    [{ type: "contains", value: 30 }, { must_include: ["30"] }],
    [{ type: "contains-any", value: ["a.", "B"] }, { must_match: ["a\\.|B"] }],
    [{ type: "starts-with", value: "Yes" }, { must_match: ["^Yes"] }],
    [{ type: "icontains-any", value: "a, b" }, { must_include_any: ["a", "b"] }],
    [{ type: "not-contains", value: "AI" }, { must_not_match: ["AI"] }],
    [{ type: "equals", value: 4 }, { equals: "4" }],
    [{ type: "equals", value: { a: 1 } }, { json_path: [{ path: "$", equals: { a: 1 } }] }],
    [{ type: "regex", value: "^a+$" }, { must_match: ["^a+$"] }],
    [
      { type: "is-json", value: { type: "object" } },
      { valid_json: "bare", json_schema: { type: "object" } },
    ],
    [{ type: "latency", threshold: 900 }, { max_latency_ms: 900 }],
    [{ type: "similar", value: "a", threshold: 0.9 }, { min_score: { similarity: 0.9 } }],
  ])("carries over %j", async (assertion, checks) => {
    const { cases } = await read("a.json", [{ vars: { city: "Oslo" }, assert: [assertion] }]);
    expect(cases[0]?.expect).toEqual(checks);
    expect(cases[0]?.context).toEqual({ city: "Oslo" });
  });

  it.each([
    [{ type: "javascript", value: "output.length > 1" }, "runs no code"],
    [{ type: "llm-rubric", value: "Is kind" }, "judge"],
    [{ type: "not-equals", value: "a" }, "no check means the same"],
    [{ type: "regex", value: "a(?=b)" }, "must_match"],
    [{ type: "icontains", value: "file://a.txt" }, "needs a file"],
    [{ type: "icontains", value: "a", transform: "output.x" }, "transformed"],
    [{ type: "latency" }, "does not fit"],
  ])("lists %j as left behind", async (assertion, reason) => {
    const { cases, notes } = await read("a.json", [{ assert: [assertion] }]);
    expect(cases[0]?.expect).toBeUndefined();
    expect(notes[0]).toMatch(
      new RegExp(`^a.json, case 1: assertion "${assertion.type}" was not carried over.*${reason}`),
    );
  });

  it("applies a config's defaultTest, templates and mapping", async () => {
    const config = {
      providers: ["echo"],
      defaultTest: { vars: { tone: "kind" }, assert: [{ $ref: "#/assertionTemplates/ai" }] },
      tests: [
        {
          description: "Greets",
          vars: { q: "hi" },
          assert: [
            { type: "equals", value: "a" },
            { type: "equals", value: "b" },
          ],
        },
      ],
      assertionTemplates: { ai: { type: "not-icontains", value: "AI" } },
    };
    const { cases, notes } = await read("a.yaml", config, { columns: { q: "input" } });
    expect(cases).toMatchObject([
      {
        input: "hi",
        source: "Greets",
        context: { tone: "kind" },
        expect: { must_not_include: ["AI"], equals: "a" },
      },
    ]);
    expect(notes.join()).toMatch(/providers.*already has another equals/);
  });

  it("reads its CSV, with the defaultTest of a config uploaded beside it", async () => {
    const config = { tests: "file://t.csv", defaultTest: { assert: [{ type: "icontains", value: "all" }] } };
    const csv =
      'input,__expected1,__expected2,__metadata:category,__metadata:tags[]\nhi,icontains: a,Note: b,c,"x,y\\,z"';
    const { cases } = await readCases([file("t.csv", csv), file("c.yaml", config)]);
    expect(cases).toMatchObject([
      {
        input: "hi",
        category: "c",
        tags: ["x", "y,z"],
        expect: { must_include: ["all", "a"], equals: "Note: b" },
      },
    ]);
  });
});
