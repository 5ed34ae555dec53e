import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ occurrences: [{ text: "aa", min: 2, max: 2 }] }, "AAaaa", "pass"],
  [{ occurrences: [{ word: "cat", min: 2 }] }, "cat cats", "fail"],
  [{ occurrences: [{ pattern: "\\d", max: 2 }] }, "1 2", "pass"],
  [{ occurrences: [{ pattern: "\\d", max: 0 }] }, "1", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("the span is the first occurrence too many", async () => {
  expect((await check({ occurrences: [{ word: "sorry", max: 1 }] }, "Sorry, so SORRY")).place).toBe("SORRY");
});

test("a pattern that rereads the answer for each match is an error, and one that does not is counted", async () => {
  const counting = (pattern) => check({ occurrences: [{ pattern, min: 5000 }] }, "a".repeat(5000));
  expect(await counting("a.*b|a")).toMatchObject({
    status: "error",
    reason: expect.stringContaining("too slow"),
  });
  expect((await counting("a.{0,9}b|a")).status).toBe("pass");
});
