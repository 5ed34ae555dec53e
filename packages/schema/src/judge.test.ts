import { expect, test } from "vitest";
import { JudgeSettings } from "./judge.ts";
import { validate } from "./validate.ts";

test("a misspelt rubric is answered with the names of those that are shipped", () => {
  expect(() => validate(JudgeSettings, { target: "grader", rubric: "qualty" }, "The body")).toThrow(
    'rubric: expected "quality" or "retrieval" or object',
  );
});
