import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Writes files under `folder`; a value that is not text is written as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}

/** A new folder that holds `files`, and is removed when the test run ends. */
export function tempFolder(files: Record<string, unknown> = {}): string {
  const folder = mkdtempSync(join(process.env.FLIPGATE_TEST_ROOT ?? tmpdir(), "flipgate-"));
  writeFiles(folder, files);
  return folder;
}
