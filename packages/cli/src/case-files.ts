import { readFile, stat } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { glob } from "tinyglobby";
import type { Config } from "./config.ts";

const IN_FOLDER = "**/*.{json,jsonl,ndjson,yaml,yml,csv,tsv,xlsx}";

export interface LocalFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

async function expand(pattern: string, dir: string): Promise<string[]> {
  const path = resolve(dir, pattern);
  const found = await stat(path).catch(() => undefined);
  if (found?.isFile()) return [path];
  const paths = await glob(found ? IN_FOLDER : pattern, {
    cwd: found ? path : dir,
    absolute: true,
    ignore: ["**/node_modules/**"],
  });
  // A mistyped path would otherwise drop its cases without a word.
  if (paths.length === 0) throw new Error(`No case files at "${pattern}" in ${dir}`);
  return paths.map((each) => resolve(each));
}

/** The files, folders and globs under `cases`, each file once. */
export async function readCaseFiles({ cases, dir, file }: Config): Promise<LocalFile[]> {
  if (!cases) throw new Error(`Name the case files as \`cases\` in ${file}.`);
  const paths = new Set((await Promise.all(cases.map((pattern) => expand(pattern, dir)))).flat());
  paths.delete(resolve(file));
  const files: LocalFile[] = [];
  for (const path of [...paths].sort())
    files.push({ name: relative(dir, path), bytes: await readFile(path) });
  return files;
}
