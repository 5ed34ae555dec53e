import * as fc from "fast-check";
import { expect, test } from "vitest";
import { check, score } from "../testing.ts";

test.each([
  ["30 DAYS", "Within 30\u00a0days.", true],
  ["strasse", "Die Straße", true],
  ["café", "CAFE\u0301", true],
  ["οδος", "ΟΔΟΣΤΡΩΜΑ", true],
  ["istanbul", "İSTANBUL", true],
  ["can't", "I can’t", true],
  ["abc", "ＡＢＣ", true],
  ["102", "10²", false],
  ["a.c", "abc", false],
  [{ word: "AI" }, "She said so", false],
  [{ word: "AI" }, "said the _AI_.", true],
  [{ word: "AI" }, "use_ai_mode", false],
  [{ word: "AI" }, "我是AI助手", true],
  [{ word: "AI" }, "AI는", true],
  [{ word: "Acme" }, "Acme™ kettles", true],
  [{ word: "C++" }, "in C++.", true],
  [{ word: "кот" }, "который", false],
  [{ word: "caf" }, "café", false],
  [{ word: "कम" }, "कमी", false],
  [{ word: "服务" }, "请先轮换服务账号", true],
  [{ word: "京" }, "我在北京工作", false],
])("%j in %j is %s", async (needle, text, found) => {
  const { checks } = await score({ must_include: [needle], must_not_include: [needle] }, text);
  expect(checks.map(({ status }) => status === "pass")).toEqual([found, !found]);
});

test("a failure names each missing needle", async () => {
  const { reason } = await check({ must_include: ["a", "refund", { word: "EU" }] }, "a");
  expect(reason).toBe('Missing "refund", the word "EU"');
});

test("the span is the needle, however folding changes the length of what comes before", async () => {
  const before = fc.string({
    unit: fc.constantFrom("ß", "İ", "e\u0301", "ﬁ", "😀", "\u200b", "ｶﾞ", " ", "Σ"),
  });
  const property = fc.asyncProperty(before, async (text) => {
    expect((await check({ must_not_include: ["GROSS"] }, `${text}groß ${text}`)).place).toBe("groß");
  });
  await fc.assert(property, { seed: 1 });
});
