import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ must_include_any: ["refund", "credit"] }, "Store CREDIT.", "pass"],
  [{ must_include_any: ["refund", { word: "cred" }] }, "Store credit.", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
