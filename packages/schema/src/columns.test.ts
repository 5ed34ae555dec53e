import { expect, it } from "vitest";
import { parseColumns } from "./columns.ts";

it("reads pairs and JSON objects", () => {
  expect(parseColumns(["Question=input, Answer, best=reference", '{"a=b":"id"}', ""])).toEqual({
    Question: "input",
    "Answer, best": "reference",
    "a=b": "id",
  });
});

it.each(["Question", "a=", "a=b,c", "=b", "a=b=c"])("refuses %j", (text) => {
  expect(() => parseColumns([text])).toThrow("COLUMN=FIELD");
});
