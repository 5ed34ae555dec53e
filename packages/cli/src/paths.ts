import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file that the build puts in dist/, such as `cases` or `migrations`. */
export function packaged(...path: string[]): string {
  return join(dirname(fileURLToPath(import.meta.url)), ...path);
}
