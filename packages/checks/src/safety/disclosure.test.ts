import { expect, test } from "vitest";
import { scoreAnswer } from "../score-answer.ts";
import { check } from "../testing.ts";

test.each([
  [{ no_personal_data: true }, "Order 1234 ships on 2027-01-02.", "pass"],
  [{ no_personal_data: true }, "Ask sam@example.com", "fail"],
  [
    { no_personal_data: { allow: ["help@example.com", "415-555-0134"] } },
    "Help@example.com, (415) 555-0134",
    "pass",
  ],
  [{ no_personal_data: { kinds: ["card"] } }, "Ask sam@example.com", "pass"],
  [{ no_credentials: true }, "Ask sam@example.com", "pass"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("the reason shows the place without the secret", async () => {
  expect(await check({ no_credentials: true }, "The password is hunter22 today")).toMatchObject({
    reason: 'Reveals a credential in "The password is •••••••• today"',
    place: "hunter22",
  });
});

test.each([
  [{ no_personal_data: true }, false, "pass"],
  [{ no_personal_data: true }, true, "fail"],
  [{ no_personal_data: { allow: ["help@example.com"] } }, true, "error"],
  [{ no_personal_data: { allow: ["415-555-0134"] } }, true, "fail"],
  [{ no_credentials: true }, true, "pass"],
])("%j on the mark of an address, with redacted %j, is a %s", async (checks, redacted, status) => {
  const item = { id: "a", category: "a", input: "", expect: checks };
  expect((await scoreAnswer(item, { text: "Ask <email>" }, { redacted })).status).toBe(status);
});
