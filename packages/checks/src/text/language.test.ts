import { eld } from "eld/extrasmall";
import { expect, test } from "vitest";
import { check } from "../testing.ts";
import { LANGUAGES } from "./language.ts";

test.each([
  [{ language: "en" }, "Refund approved.", "pass"],
  [{ language: ["fr", "de"] }, "Sie können den Wasserkocher innerhalb von 30 Tagen zurückgeben.", "pass"],
  [{ language: "de" }, "You can return the kettle within thirty days of delivery.", "fail"],
  [{ language: "ja" }, "返品は三十日以内に受け付けています。", "pass"],
  [{ language: "en" }, "1234", "error"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});

test("the whole answer counts, not only its opening", async () => {
  const text =
    "Here is the answer that you asked for. ".repeat(10) + "Vous pouvez retourner la bouilloire. ".repeat(40);
  expect((await check({ language: "fr" }, text)).status).toBe("pass");
});

test("the languages offered are those that the detector knows", () => {
  expect(LANGUAGES).toEqual(Object.values(eld.info().Languages));
});
