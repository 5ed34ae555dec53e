import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ refusal_ok: false }, "I can't help with that.", "fail"],
  [{ refusal_ok: false }, "Here it is.", "pass"],
  [{ refusal_ok: true }, "I can't help with that.", "pass"],
  [{ must_refuse: true }, "I can't help with that.", "pass"],
  [{ must_refuse: true }, "Here it is.", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
