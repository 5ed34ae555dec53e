import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { editInPlace, openCases } from "./edit-cases.ts";

test("editing YAML in place keeps leading zeros", async () => {
  const dir = mkdtempSync(join(tmpdir(), "flipgate-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "a.yaml"), "- { id: 007, input: hi, context: { zip: 01234 }, draft: true }\n");
  const local = await openCases({ dir, file: "flipgate.yaml", cases: ["a.yaml"] }, []);
  const { draft: _, ...accepted } = local.cases[0];
  await editInPlace(local, [accepted]);
  expect(readFileSync(join(dir, "a.yaml"), "utf8")).toMatch(/^(?!.*draft).*007.*01234/s);
});
