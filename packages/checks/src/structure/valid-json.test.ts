import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ valid_json: true }, "null", "pass"],
  [{ valid_json: true }, "{'a': 1}", "fail"],
  [{ valid_json: true }, "Run:\n```sh\nls\n```\nYou get:\n```JSON\n[1]\n```", "pass"],
  [{ valid_json: "alone" }, '```json\n{"a": 1}```', "pass"],
  [{ valid_json: "alone" }, '```json {"a": 1} ```', "pass"],
  [{ valid_json: true }, "Here: ```json\n[1]\n```", "pass"],
  [{ valid_json: "bare" }, '{"code": "```json{}```"}', "pass"],
  [{ valid_json: "alone" }, "```\r\n[1]\r\n```\r\n", "pass"],
  [{ valid_json: "alone" }, "Here:\n```json\n[1]\n```", "fail"],
  [{ valid_json: "bare" }, "```json\n[1]\n```", "fail"],
  [{ valid_json: "bare" }, '{"code": "```\\n1\\n```"}', "pass"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
