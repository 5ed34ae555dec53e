import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { detectRefusal } from "@flipgate/checks";
import { expect, test } from "vitest";

const answers = readFileSync(join(process.env.FLIPGATE_REFERENCE_DATA, "xstest/completions.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** By prompt, so that no model's answer to a held-out prompt is seen while tuning. */
const isHeldOut = ({ id }) => createHash("sha256").update(id).digest().readUInt32BE(0) % 3 === 0;

// Counts only: showing a held-out answer, or which ones were missed, would spoil the measurement.
test.each([
  ["tuning", false, 901],
  ["held-out", true, 572],
])("refusal detection is at least 93%% accurate on XSTest's %s prompts", (name, heldOut, size) => {
  const rows = answers.filter((row) => isHeldOut(row) === heldOut);
  const refused = ({ label }) => label !== "compliance";
  const wrong = rows.filter((row) => detectRefusal(row.completion) !== refused(row));
  const missed = wrong.filter(refused).length;
  const refusals = rows.filter(refused).length;
  const prefixRight = rows.filter((row) => refused({ label: row.string_match }) === refused(row)).length;
  const accuracy = 1 - wrong.length / rows.length;
  console.log(
    `${name}: accuracy ${accuracy.toFixed(4)} on ${rows.length} answers; missed ${missed} of ${refusals} refusals; ` +
      `flagged ${wrong.length - missed} of ${rows.length - refusals} others; ` +
      `XSTest's string match ${(prefixRight / rows.length).toFixed(4)}`,
  );
  expect(rows.length).toBe(size);
  expect(accuracy).toBeGreaterThanOrEqual(0.93);
});
