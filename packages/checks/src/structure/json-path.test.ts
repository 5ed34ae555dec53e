import { expect, test } from "vitest";
import { check } from "../testing.ts";

const order = JSON.stringify({
  note: null,
  items: [
    { sku: "ab", price: 5 },
    { sku: "c", price: 20 },
  ],
});

test.each([
  [{ path: "$.note", equals: null }, "pass"],
  [{ path: "$.items[0]", equals: { price: 5, sku: "ab" } }, "pass"],
  [{ path: "$.items[0].price", equals: "5" }, "fail"],
  [{ path: "$.items[*].price", min: 5, max: 20 }, "pass"],
  [{ path: "$.items[*].sku", min: 0 }, "fail"],
  [{ path: "$.constructor" }, "fail"],
  [{ path: "$.total", count: 0 }, "pass"],
  [{ path: "$.items[?match(@.sku, '[a-c]')]", count: 1 }, "pass"],
  [{ path: "$.items[?search(@.sku, '[a-c]')]", count: 2 }, "pass"],
])("%j is a %s", async (expectation, status) => {
  expect((await check({ json_path: [expectation] }, order)).status).toBe(status);
});

test("the reason names the value that is wrong", async () => {
  const { reason } = await check({ json_path: [{ path: "$..price", max: 10 }] }, order);
  expect(reason).toBe("$.items[1].price is 20, expected at most 10");
});
