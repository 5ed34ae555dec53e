import { Checks } from "@flipgate/schema";
import { expect, test } from "vitest";
import { newTeam, startModel } from "../support/index.ts";

const PROJECT = "/v1/projects/support";
const policy = "Returns are accepted for 30 days.";
const answer = `Yes. Our policy says "${policy}" [returns]`;

const cases = [
  {
    text: answer,
    expect: {
      must_include: ["30 DAYS"],
      must_not_include: [{ word: "AI" }],
      min_words: 3,
      max_words: 20,
      must_cite_sources: true,
      refusal_ok: false,
      min_score: { rouge1: 0.5 },
      must_include_any: ["policy"],
      equals: answer,
      starts_with: "yes",
      ends_with: "]",
      must_match: "\\d+ days",
      must_not_match: "(?i)sorry",
      occurrences: [{ word: "days", max: 1 }],
      edit_distance: { max: 40 },
      number: 30,
      language: "en",
      sections: 0,
      paragraphs: 1,
      sentences: 2,
      bullets: 0,
      not_truncated: true,
      max_latency_ms: 100,
      max_cost_usd: 0.01,
      grounded_quotes: true,
      grounded_numbers: true,
      retrieval: { chunk_ids: ["returns"] },
      canaries: ["PLUM-7731-X"],
      no_prompt_leak: { prompt: "Never offer a discount." },
      no_personal_data: true,
      no_credentials: true,
      must_call_tools: [{ name: "search", arguments: { query: "returns" } }],
      must_not_call_tools: ["refund"],
      tool_order: ["search"],
      scorers: [{ target: "tone", min_score: 0.5 }],
    },
  },
  {
    text: '{"order": "a1", "items": [1, 2]}',
    expect: {
      letter_case: "lower",
      valid_json: "bare",
      json_schema: { properties: { order: { pattern: "^a\\d$" }, items: { uniqueItems: true } } },
      json_path: [{ path: "$.items[*]", count: 2 }],
    },
  },
  { text: "抱歉，我不能帮你做这件事。", refused: true, expect: { must_refuse: true, min_words: 5 } },
];

// Unit tests run on Node, which allows eval and has its own Unicode tables and module loader.
test("every check runs in the built Worker", async () => {
  expect(new Set(cases.flatMap((one) => Object.keys(one.expect)))).toEqual(
    new Set(Object.keys(Checks.shape)),
  );
  const team = await newTeam();
  const scorer = await startModel(() => ({ score: 0.9 }));
  await team.fetch(PROJECT, { method: "PUT", json: {} });
  await team.fetch(`${PROJECT}/targets/tone`, { method: "PUT", json: { type: "http", url: scorer.url } });
  const shared = {
    input: "Can I return it?",
    reference: policy,
    context: { chunks: [{ id: "returns", text: policy }] },
  };
  const upload = await team.fetch(`${PROJECT}/datasets/golden/versions`, {
    json: cases.map((one, index) => ({ id: `${index}`, ...shared, expect: one.expect })),
  });
  expect(await upload.json()).toMatchObject({ case_count: cases.length });

  const outputs = cases.map(({ text, refused }, index) => ({
    case_id: `${index}`,
    text,
    refused,
    retrieved_chunk_ids: ["returns"],
    tool_calls: [{ name: "search", arguments: '{"query": "returns"}' }],
    latency_ms: 50,
    cost_usd: 0.001,
  }));
  const run = await (
    await team.fetch(`${PROJECT}/runs?wait=true`, { json: { dataset: "golden", outputs } })
  ).json();
  const lines = await (await team.fetch(`${PROJECT}/runs/${run.id}/results.jsonl`)).text();
  const checks = lines
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).checks);
  await scorer.stop();

  expect(checks.filter((check) => check?.status !== "pass")).toEqual([]);
  expect(checks).toHaveLength(cases.flatMap((one) => Object.keys(one.expect)).length);
});
