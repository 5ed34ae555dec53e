import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ letter_case: "lower" }, "привет 1!", "pass"],
  [{ letter_case: "lower" }, "éÉ", "fail"],
  [{ letter_case: "upper" }, "ÉTÉ", "pass"],
  [{ letter_case: "upper" }, "123", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
