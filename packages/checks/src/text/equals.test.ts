import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ equals: "café" }, " cafe\u0301\n", "pass"],
  [{ equals: ["yes", "no"] }, "no", "pass"],
  [{ equals: "yes" }, "Yes", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("the span starts at the first difference", async () => {
  expect((await check({ equals: "30 days" }, " 30 weeks")).place).toBe("weeks");
});
