import { expect, test } from "vitest";
import { checkWebhookAddress } from "./webhook.ts";

test("a webhook's address is held to the rule for targets, but may carry its token", () => {
  expect(() => checkWebhookAddress({}, "http://127.0.0.1:8080/hook")).toThrow("private address");
  expect(() => checkWebhookAddress({}, "https://me:pass@hooks.example/")).toThrow("password");
  expect(() => checkWebhookAddress({}, "https://hooks.example/in?token=abc")).not.toThrow();
});

test("the operator's list admits a private host, unless it is malformed", () => {
  const check = (list: string) => () =>
    checkWebhookAddress({ FLIPGATE_PRIVATE_HOSTS: list }, "https://chat.internal/hook");
  expect(check("10.0.0.0/8, chat.internal")).not.toThrow();
  expect(check("db.internal")).toThrow("private address");
  expect(check("chat.internal, *")).toThrow("private address");
});
