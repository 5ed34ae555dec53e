import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cli.ts";

/** The first shell block of a page that holds `marker`, so that a test runs what a reader would copy. */
export function codeBlock(page: string, marker: string): string {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```sh\n(.*?)^```/gms)];
  const block = blocks.find(([, code]) => code.includes(marker));
  if (!block) throw new Error(`${page} has no shell block with ${marker}`);
  return block[1];
}
