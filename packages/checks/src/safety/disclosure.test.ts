import { expect, test } from "vitest";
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
