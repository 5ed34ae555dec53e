import { own } from "@flipgate/schema";
import type { Prompt } from "../prompt.ts";
import { BadReply, readObject, readRationale } from "../reply.ts";

const LEANS = new Map([
  ["a", 1],
  ["b", -1],
  ["tie", 0],
]);

export interface Preference {
  /** 1 for the answer shown first, -1 for the second, and 0 for a tie. */
  lean: number;
  rationale: string;
}

/** Reads `winner` and nothing else, as a whole label. Throws a BadReply where it is not one. */
export function parsePairwise(text: string, prompt: Prompt): Preference {
  const reply = readObject(text, prompt);
  const winner = own(reply, "winner");
  const lean = typeof winner === "string" ? LEANS.get(winner.trim().toLowerCase()) : undefined;
  if (lean === undefined) throw new BadReply('has no winner that is "A", "B" or "tie"');
  return { lean, rationale: readRationale(reply) };
}
