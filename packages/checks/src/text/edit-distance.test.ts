import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ edit_distance: { to: "sitting", max: 3 } }, "kitten", "pass"],
  [{ edit_distance: { to: "sitting", max: 2 } }, "kitten", "fail"],
  [{ edit_distance: { to: "ok", max: 1 } }, "ok😀", "pass"],
  [{ edit_distance: { max: 1 } }, "Pari", "pass"],
  [{ edit_distance: { max: 1 } }, "Rome", "fail"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply, { reference: ["Lyon", "Paris"] })).status).toBe(status);
});
