import { expect, test } from "vitest";
import { checkWebhookAddress } from "./webhook.ts";

test("a webhook's address is held to the rule for targets, but may carry its token", () => {
  expect(() => checkWebhookAddress({}, "http://127.0.0.1:8080/hook")).toThrow("private address");
  expect(() => checkWebhookAddress({}, "https://me:pass@hooks.example/")).toThrow("password");
  expect(() => checkWebhookAddress({}, "https://hooks.example/in?token=abc")).not.toThrow();
});
