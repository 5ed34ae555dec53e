import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ sections: 3 }, "# A\ntext\n## B\n#tag\n```\n# comment\n```\nC\n===", "pass"],
  [{ sections: { min: 1 } }, "Plain", "fail"],
  [{ paragraphs: 3 }, "a\nb\n\nc\r\n \r\n---\n\nd\n", "pass"],
  [{ paragraphs: { max: 2, separator: "***" } }, "a *** b *** c", "fail"],
  [{ sentences: 3 }, 'Dr. J. Smith paid $3.50, e.g. in the U.S. market. "Why?" She left. [a]', "pass"],
  [{ sentences: 2 }, "1. One step\n2. Another that is\nwrapped.", "pass"],
  [{ sentences: 2 }, "可以退货。需要收据！", "pass"],
  [{ sentences: { max: 1 } }, "यह एक है। यह दो है।", "fail"],
  [{ bullets: 4 }, "- a\n  * b\n1. c\n• d\n**bold**\n* * *\n-5", "pass"],
  [{ bullets: { min: 2, numbered: true } }, "- a\n1. b", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
