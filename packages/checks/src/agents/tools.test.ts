import { expect, test } from "vitest";
import { check } from "../testing.ts";

const tool_calls = [
  { function: { name: "find", arguments: '{"order": {"id": 7, "store": "eu"}, "tags": ["a", "b"]}' } },
  { name: "log", arguments: "{broken" },
  { name: "refund", arguments: { amount: 20 } },
];

test.each([
  [{ must_call_tools: ["refund", "find"] }, "pass"],
  [{ must_call_tools: [{ name: "find", arguments: { order: { id: 7 } } }] }, "pass"],
  [{ must_call_tools: [{ name: "find", arguments: { tags: ["a"] } }] }, "fail"],
  [{ must_call_tools: [{ name: "log", arguments: {} }] }, "fail"],
  [{ must_call_tools: [{ name: "refund", times: 2 }] }, "fail"],
  [{ must_call_tools: [{ name: "*", times: { max: 3 } }] }, "pass"],
  [{ must_not_call_tools: ["delete", { name: "refund", arguments: { amount: 99 } }] }, "pass"],
  [{ must_not_call_tools: ["*"] }, "fail"],
  [{ tool_order: ["find", "refund"] }, "pass"],
  [{ tool_order: ["refund", "find"] }, "fail"],
  [{ tool_order: ["find", "find"] }, "fail"],
])("%j is a %s", async (checks, status) => {
  expect((await check(checks, { tool_calls })).status).toBe(status);
});

test("the reason shows what was called instead", async () => {
  const must_call_tools = [{ name: "refund", arguments: { amount: 25 } }];
  expect((await check({ must_call_tools }, { tool_calls })).reason).toMatch(
    /"amount":25.*Calls made.*"amount":20/,
  );
});
