import { type Dimension, type Judgement, messageOf, messageText, own } from "@flipgate/schema";
import { parse } from "lossless-json";
import type { PointwisePrompt, Prompt } from "./prompt.ts";
import { CRITERIA } from "./rubrics.ts";

const RATIONALE_CHARACTERS = 2_000;

/** A reply that holds no usable verdict. Its message completes "The judge's reply …". */
export class BadReply extends Error {}

const VERDICTS = new Map([
  ["yes", true],
  ["true", true],
  ["no", false],
  ["false", false],
]);

function shown(value: unknown): string {
  return String(JSON.stringify(value)).slice(0, 40).toWellFormed();
}

/**
 * The one JSON object in a reply, which may stand in a code block or amid prose. Two objects, or one key with two
 * values, conflict. Some servers drop a reasoning model's opening tag and leave its thoughts in front.
 */
export function readObject(reply: string, { messages }: Pick<Prompt, "messages">): Record<string, unknown> {
  const text = reply.trimStart().startsWith("{") ? reply : reply.replace(/^[\s\S]*?<\/think>/, "");
  if (text.trimStart().startsWith("<think>")) throw new BadReply("ends before its thoughts do");
  const [start, end] = [text.indexOf("{"), text.lastIndexOf("}")];
  if (start < 0 || end < start) throw new BadReply("holds no JSON object");
  const json = text.slice(start, end + 1);
  if (messages.some((message) => messageText(message).includes(json)))
    throw new BadReply("only repeats JSON from the material");
  try {
    return parse(json, null, Number) as Record<string, unknown>;
  } catch (error) {
    throw new BadReply(`is not one consistent JSON object (${messageOf(error).slice(0, 100)})`);
  }
}

export function readRationale(reply: Record<string, unknown>): string {
  const rationale = own(reply, "rationale");
  return typeof rationale === "string" ? rationale.slice(0, RATIONALE_CHARACTERS).toWellFormed() : "";
}

function readScore(reply: Record<string, unknown>, { name, scale: [lowest, highest] }: Dimension): number {
  const given = own(reply, name);
  if (given === undefined) throw new BadReply(`has no score for ${name}`);
  const score = typeof given === "string" && /^-?\d+(\.\d+)?$/.test(given) ? Number(given) : given;
  if (typeof score === "number" && score >= lowest && score <= highest) return score;
  throw new BadReply(`gives ${name} ${shown(given)}, which is not a number from ${lowest} to ${highest}`);
}

function readVerdicts(reply: Record<string, unknown>, count: number): boolean[] {
  const given = own(reply, "verdicts");
  if (!Array.isArray(given) || given.length !== count)
    throw new BadReply(`needs exactly ${count} verdicts, one for each criterion`);
  return given.map((label) => {
    const met = typeof label === "object" ? undefined : VERDICTS.get(String(label).trim().toLowerCase());
    if (met === undefined) throw new BadReply(`has the verdict ${shown(label)}, which is neither yes nor no`);
    return met;
  });
}

function toJudgement(
  prompt: PointwisePrompt,
  rationale: string,
  scores: number[],
  met: boolean[],
): Judgement {
  const named = prompt.dimensions.map(({ name }, index) => [name, scores[index]]);
  const criteria = prompt.criteria.map((criterion, index) => ({ criterion, met: met[index] === true }));
  if (criteria.length === 0) return { rationale, scores: Object.fromEntries(named) };
  named.push([CRITERIA.name, met.filter(Boolean).length / criteria.length]);
  return { rationale, scores: Object.fromEntries(named), criteria };
}

/** Throws a BadReply unless every score is there and on its scale. Nothing is read from the rationale. */
export function parsePointwise(text: string, prompt: PointwisePrompt): Judgement {
  const reply = readObject(text, prompt);
  const scores = prompt.dimensions.map((dimension) => readScore(reply, dimension));
  const met = prompt.criteria.length > 0 ? readVerdicts(reply, prompt.criteria.length) : [];
  return toJudgement(prompt, readRationale(reply), scores, met);
}

/** Models find nothing wrong in an empty text, so none is asked. */
export function judgeBlank(prompt: PointwisePrompt): Judgement {
  const lowest = prompt.dimensions.map(({ scale }) => scale[0]);
  return toJudgement(prompt, "The answer is blank.", lowest, []);
}
