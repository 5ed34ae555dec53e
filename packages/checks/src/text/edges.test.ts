import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ starts_with: "dear" }, "\nDear Sam", "pass"],
  [{ starts_with: ["hi", "sam"] }, "Dear Sam", "fail"],
  [{ ends_with: ["bye", "SAM"] }, "Dear Sam\n", "pass"],
  [{ ends_with: "dear" }, "Dear Sam", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
