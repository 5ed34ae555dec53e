import { messageOf } from "@flipgate/schema";
import { clip } from "../wording.ts";
import { type CodeFence, codeFences } from "./markdown.ts";

export type EmbeddedJson = { value: unknown; fence?: CodeFence } | { problem: string };

/** The whole text as JSON, or else its first code fence that is marked `json`, or else its first unmarked one. */
export function readJson(text: string): EmbeddedJson {
  const bare = parse(text);
  if ("value" in bare) return bare;
  const fences = codeFences(text);
  const fence =
    fences.find(({ language }) => language === "json") ?? fences.find(({ language }) => !language);
  return fence ? parse(text, fence) : bare;
}

function parse(text: string, fence?: CodeFence): EmbeddedJson {
  try {
    return { value: JSON.parse((fence ? text.slice(...fence.body) : text).trim()), fence };
  } catch (error) {
    return { problem: `Not valid JSON: ${clip(messageOf(error))}` };
  }
}
