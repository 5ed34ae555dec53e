import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { exportCases, formatOf } from "@flipgate/datasets";
import type { Case } from "@flipgate/schema";
import type { Command } from "commander";
import { print } from "../terminal.ts";

export interface OutOptions {
  out?: string;
  force?: boolean;
}

export function withOut(command: Command, meaning: string): Command {
  return command.option("-o, --out <file>", meaning).option("--force", "replace that file if it exists");
}

/** Call it before any work is done. An existing file may hold cases that someone has reviewed. */
export function checkOut({ out, force }: OutOptions): void {
  if (!out) return;
  formatOf({ name: out });
  if (!force && existsSync(out))
    throw new Error(`${out} exists. Choose another file, or replace it with --force.`);
}

/** An interruption leaves the old file whole. */
export async function replaceFile(file: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(partial, content);
  await rename(partial, file);
}

/** Writes a case file in the format of its extension, or else prints JSON Lines. */
export async function writeCases(cases: Case[], out: string | undefined): Promise<void> {
  if (out)
    await replaceFile(
      out,
      exportCases(() => [cases], formatOf({ name: out })),
    );
  else for (const item of cases) print(JSON.stringify(item));
}
