import { LIMITS } from "@flipgate/schema";
import { expect, test } from "vitest";
import { exported } from "../test-files.ts";

const pagesOf = (count, fields) =>
  Array.from({ length: count }, (_, at) => [{ id: `c${at}`, category: "default", input: "", ...fields }]);

test("YAML that could not be imported again is refused", async () => {
  await expect(exported(pagesOf(5, { input: "a".repeat(1e6) }), "yaml")).rejects.toThrow("use JSON Lines");
});

test("JSON is not indented where that would take it past the upload limit", async () => {
  const context = Array.from({ length: 50 }).reduce((inner) => [inner], Array(10_000).fill(1));
  const bytes = await exported(pagesOf(35, { context }), "json");
  expect(bytes.length).toBeLessThan(LIMITS.uploadBytes);
  expect(JSON.parse(bytes.toString())).toHaveLength(35);
});
