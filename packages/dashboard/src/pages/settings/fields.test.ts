import { expect, test } from "vitest";
import { OTHERS, othersText, readSettings, toText } from "./fields.ts";

const settings = [
  { key: "tolerance", label: "Tolerance", kind: "percent" },
  { key: "budget", label: "Budget", kind: "number" },
  { key: "retest", label: "Re-test", kind: "json" },
  { key: "unset", label: "Unset", kind: "number" },
];

test("a form saved untouched keeps every setting, with or without a control", () => {
  const values = { tolerance: 0.07, budget: 0, retest: false, categories: { policy: { tolerance: 0 } } };
  const form = Object.fromEntries(
    settings.map((setting) => [setting.key, toText(setting, values[setting.key])]),
  );
  form[OTHERS] = othersText(settings, values);
  expect(form.tolerance).toBe("7");
  expect(readSettings(settings, (name) => form[name])).toEqual(values);
});

test.each(["[1]", "null", "{"])("other settings of %s are refused by name", (text) => {
  expect(() => readSettings([], () => text)).toThrow("Other settings");
});
