import { expect, test } from "vitest";
import { check, withChunks } from "../testing.ts";

test.each([
  [{ retrieval: { chunk_ids: ["a"] } }, { retrieved_chunk_ids: ["x", "a"] }, "pass"],
  [{ retrieval: { chunk_ids: ["a"], k: 1 } }, { retrieved_chunk_ids: ["x", "a"] }, "fail"],
  [{ retrieval: { chunk_ids: ["a"], min_precision: 0.6 } }, { retrieved_chunk_ids: ["x", "a", "a"] }, "fail"],
  [
    { retrieval: { chunk_ids: ["a", "b"], min_recall: 0.5 } },
    { retrieved_chunks: [{ id: "a", text: "" }] },
    "pass",
  ],
  [{ retrieval: { chunk_ids: ["a"] } }, { retrieved_chunk_ids: [] }, "fail"],
  [{ retrieval: { chunk_ids: ["a"] } }, {}, "error"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply, withChunks({ a: "" }))).status).toBe(status);
});

test("the reason names what was missed", async () => {
  const result = await check({ retrieval: { chunk_ids: ["a", "b"] } }, { retrieved_chunk_ids: ["a"] });
  expect(result).toMatchObject({ score: 0.5, reason: 'Recall is 0.5, below 1: missed "b"' });
});
