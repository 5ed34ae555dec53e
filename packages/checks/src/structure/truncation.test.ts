import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ not_truncated: true }, { text: "Whole.", finish_reason: "length" }, "fail"],
  [{ not_truncated: true }, { text: "It ends with no stop", finish_reason: "stop" }, "pass"],
  [{ not_truncated: true }, "It is **done.**\n", "pass"],
  [{ not_truncated: true }, "Within 30 days [a]", "pass"],
  [{ not_truncated: true }, "可以退货。", "pass"],
  [{ not_truncated: true }, "The refund will arrive within", "fail"],
  [{ not_truncated: true }, "```js\nrun()", "fail"],
  [{ not_truncated: true }, '{"a": "b"', "fail"],
  [{ not_truncated: true }, "Our new kettle is here. #tea", "error"],
  [{ not_truncated: true }, "- milk and some eggs", "error"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("a list that stops at its next number is cut short", async () => {
  expect((await check({ not_truncated: true }, "Steps:\n1. Unplug it.\n2.")).status).toBe("fail");
  expect((await check({ not_truncated: true }, "The answer is:\n42.")).status).toBe("pass");
});
