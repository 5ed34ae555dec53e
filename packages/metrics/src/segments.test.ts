import { expect, test, vi } from "vitest";
import { wordTokens } from "./tokens.ts";

test("a long unspaced text is segmented in short pieces, into the same words", () => {
  const sentence = "请先轮换服务账号的密钥";
  const words = wordTokens(sentence);
  const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
  expect(wordTokens(sentence.repeat(300))).toEqual(Array(300).fill(words).flat());
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThanOrEqual(512);
  segment.mockRestore();
});
