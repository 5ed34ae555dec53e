import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ min_words: 3 }, "one\ttwo\nthree", "pass"],
  [{ min_words: 3 }, "well-known e.g.", "fail"],
  [{ max_words: 2 }, " one two ", "pass"],
  [{ min_words: 3 }, "请先轮换服务账号的密钥", "pass"],
  [{ min_words: 3 }, "ฉันชอบกินข้าวผัด", "pass"],
  [{ max_words: 2 }, "안녕하세요 여러분", "pass"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("too long an answer shows where the excess starts", async () => {
  expect(await check({ max_words: 2 }, "one two three four")).toMatchObject({
    status: "fail",
    place: "three four",
  });
});
