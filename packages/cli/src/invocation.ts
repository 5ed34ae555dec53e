import { existsSync } from "node:fs";
import { basename, delimiter, join, relative } from "node:path";
import { shellWord } from "@flipgate/schema/wording";

/** How to type this program again: by its name where the user's shell has it, or else by its file. */
export function ownCommand({ anywhere = false } = {}): string {
  const [, file = ""] = process.argv;
  // npx and package scripts lengthen PATH for their own children only.
  const lasting = (process.env.PATH ?? "").split(delimiter).filter((folder) => basename(folder) !== ".bin");
  if (lasting.some((folder) => existsSync(join(folder, "flipgate")))) return "flipgate";
  const near = relative(".", file);
  return `node ${shellWord(anywhere || near.startsWith("..") ? file : near)}`;
}
