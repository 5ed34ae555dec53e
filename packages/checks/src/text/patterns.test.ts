import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ must_match: ["#\\d{4}", "(?i)order"] }, "Order #1234", "pass"],
  [{ must_match: "order" }, "Order #1234", "fail"],
  [{ must_not_match: "\\d{5}" }, "Order #1234", "pass"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("a forbidden match is shown", async () => {
  expect((await check({ must_not_match: "\\d+" }, "😀 order 12")).place).toBe("12");
});

test("a pattern that would backtrack for ever finishes", async () => {
  expect((await check({ must_match: "^(a+)+$" }, `${"a".repeat(10_000)}!`)).status).toBe("fail");
});
