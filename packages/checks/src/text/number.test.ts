import { expect, test } from "vitest";
import { check, withChunks } from "../testing.ts";

test.each([
  [{ number: 1200 }, "3 × 400 = $1,200.00 [1]", "pass"],
  [{ number: 3 }, "3 × 400 = 1200", "fail"],
  [{ number: { value: 3, which: "first" } }, "1. Take 3 of 400", "pass"],
  [{ number: { value: 400, which: "any" } }, "3 × 400 = 1200", "pass"],
  [{ number: { value: 1, tolerance: 0.1 } }, "1.1", "pass"],
  [{ number: { value: 1, tolerance: 0.1 } }, "1.11", "fail"],
  [{ number: { value: -200, relative_tolerance: 0.05 } }, "-209", "pass"],
  [{ number: 42 }, "42.", "pass"],
  [{ number: 0 }, "None", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply, withChunks({ 1: "" }))).status).toBe(status);
});

test("a number that is a sentence of its own is not taken for a list's label", async () => {
  expect((await check({ number: 42 }, "42. That is all.")).status).toBe("pass");
  expect((await check({ number: 2 }, "1. Wait\n2. Ask")).status).toBe("fail");
});
