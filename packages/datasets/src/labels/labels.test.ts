import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readLabelTable } from "./read-labels.ts";
import { writeReviewSheet } from "./review-sheet.ts";

const dimensions = [
  { name: "accuracy", scale: [1, 5] },
  { name: "constructor", scale: [0, 1] },
];
const defaults = { run: "run_1", rater: "rater-1" };
const read = (text, more = {}) =>
  readLabelTable({ name: "labels.csv", bytes: Buffer.from(text) }, dimensions, { ...defaults, ...more });

test("reads a sheet as a spreadsheet saves it, and says what it left out", () => {
  const { labels, notes } = read(
    "\uFEFFMarch review\r\n\r\nCase ID;Accuracy;constructor;Rater;Comment\r\n007;4,5;yes;;fine\r\nb;;;;\r\nc;2;;rater-2;\r\n",
  );
  expect(labels.map(({ case_id, rater, scores }) => [case_id, rater, scores])).toEqual([
    ["007", "rater-1", { accuracy: 4.5, constructor: 1 }],
    ["c", "rater-2", { accuracy: 2 }],
  ]);
  expect(notes.join("\n")).toMatch(/above the header[\s\S]*"Comment" was left out[\s\S]*row 5: no score/);
});

test.each([
  ["case_id,accuracy\na,good", 'row 2: column "accuracy" cannot hold "good"'],
  ["case_id,accuracy\na,4/5", 'cannot hold "4/5"'],
  ["case_id,accuracy,tunning\na,4,yes", "Did you mean tuning?"],
  ["case_id,accuracy,Accuracy\na,4,5", "two columns hold accuracy"],
  ["case_id,accuracy\n,4", "row 2: case_id"],
  ["question,accuracy\na,4", "no header with a case_id column"],
  ["case_id,tone\na,4", "The dimensions are: accuracy, constructor"],
])("refuses %j, and says why", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a row cannot undo the tuning flag of its file", () => {
  expect(read("case_id,accuracy,tuning\na,4,no", { tuning: true }).labels[0].tuning).toBe(true);
});

test("a review sheet runs no formula, and gives its case ids back once filled in", async () => {
  const text = fc.oneof(
    fc.string({ unit: "grapheme-ascii", minLength: 1 }),
    fc.constantFrom("=1+1", "-1", "@a", " 007", "请先"),
  );
  await fc.assert(
    fc.asyncProperty(text, text, async (case_id, answer) => {
      let sheet = "";
      for await (const part of writeReviewSheet(
        "run_1",
        ["accuracy"],
        [{ case_id, trial: 0, input: answer, answer: { text: `${answer}\n"` } }],
      ))
        sheet += part;
      expect(
        parse(sheet, { bom: true })
          .flat()
          .filter((cell) => /^\s*[=+\-@]/.test(cell) && !/^ /.test(cell)),
      ).toEqual([]);
      expect(read(sheet.replace(/,,\r\n$/, ",3,\r\n"))).toMatchObject({
        labels: [{ case_id, scores: { accuracy: 3 } }],
        notes: [],
      });
    }),
    { seed: 1 },
  );
});
