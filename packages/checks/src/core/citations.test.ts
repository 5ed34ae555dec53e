import { expect, test } from "vitest";
import { check, withChunks } from "../testing.ts";

const frozen = withChunks({ a: "", b: "" });

test.each([
  [{ must_cite_sources: true }, "Yes [a, b].", "pass"],
  [{ must_cite_sources: true }, "Yes.", "fail"],
  [{ must_cite_sources: true }, { text: "Yes [1].", cited_chunk_ids: ["a"] }, "pass"],
  [{ must_cite_sources: true }, { cited_chunk_ids: ["a", "c"] }, "fail"],
  [{ must_cite_sources: true }, { cited_chunk_ids: ["c"], retrieved_chunk_ids: ["c"] }, "pass"],
  [{ must_cite_sources: true }, { cited_chunk_ids: ["a"], retrieved_chunk_ids: [] }, "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply, frozen)).status).toBe(status);
});

test("an invented id is named and shown", async () => {
  const result = await check({ must_cite_sources: true }, "Yes [a]. Also [c].", frozen);
  expect(result).toMatchObject({ reason: expect.stringContaining('Cites "c"'), place: "[c]" });
});
