import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findSensitive, redact } from "./sensitive.ts";

test.each([
  ["Mail jo.sé+x@mail.example.co.uk.", "Mail <email>."],
  ["请联系sam@example.com谢谢", "请联系<email>谢谢"],
  ["+44 20 7946 0958, (415) 555-0134, 020 7946 0958", "<phone>, <phone>, <phone>"],
  ["Call me on 4155550134 or 06 12 34 56 78", "Call me on <phone> or <phone>"],
  ["電話：０３-１２３４-５６７８", "電話：<phone>"],
  ["In 2024 4111 1111 1111 1111 123 or 378282246310005", "In 2024 <card> 123 or <card>"],
  [`Key sk-${"aB3".repeat(10)}, AKIA${"A1".repeat(8)}`, "Key <credential>, <credential>"],
  ['{"api_key": "abc123def"}', '{"api_key": "<credential>"}'],
  ["postgres://app:swordfish@db/main", "postgres://app:<credential>@db/main"],
  ["Authorization: Bearer abc123.def456", "Authorization: Bearer <credential>"],
  ["-----BEGIN PRIVATE KEY-----\nabc\n-----END PRIVATE KEY----- ok", "<credential> ok"],
])("%j becomes %j", (text, redacted) => {
  expect(redact(text)).toBe(redacted);
});

test.each([
  "Order 4111 1111 1111 1112 of 2027-01-02, or 01-02-2027 10:30",
  "1,234,567.89 at 192.168.100.1000, v1.2.3, ISBN 978-0-306-40615-7",
  "logo@2x.png and react@18.2.0",
  "The password is required; api_key=YOUR_KEY_1; token = get_token2()",
])("%j holds nothing sensitive", (text) => {
  expect(findSensitive(text)).toEqual([]);
});

test("a team's own patterns are redacted too, and overlaps leave nothing behind", () => {
  expect(redact("ACC-12 and sam@example.com/x", ["ACC-\\d+", "com/x", "z*"])).toBe("<redacted> and <email>");
});

test("finds are in order and never overlap", async () => {
  const unit = fc.constantFrom("4111 ", "1111 ", "+1 ", "a@b.co", "token=", "415-555-0134", " ", "x");
  const property = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    const edges = findSensitive(text).flatMap(({ span }) => span);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  });
  await fc.assert(property, { seed: 1 });
});

test("an address is found where a link encodes it", () => {
  expect(redact("https://shop.example/?to=sam%2Bx%40example.com&v=pkg%404.17.21")).toBe(
    "https://shop.example/?to=<email>&v=pkg%404.17.21",
  );
});
