import type { Output, Rubric } from "@flipgate/schema";
import {
  answerMaterial,
  caseMaterial,
  FENCE_RULE,
  fence,
  type JudgedCase,
  type Material,
} from "../material.ts";
import { describeDimension, type Prompt } from "../prompt.ts";

const SCHEMA = {
  type: "object",
  properties: { rationale: { type: "string" }, winner: { type: "string", enum: ["A", "B", "tie"] } },
  required: ["rationale", "winner"],
  additionalProperties: false,
};

function instructions(rubric: Rubric, criteria: readonly string[]): string {
  return [
    "You compare two assistants' answers to the same input, and say which is better. Blocks whose names start with " +
      "A_ belong to answer A, and those with B_ to answer B. Where the conversation goes on, weigh all of its answers.",
    rubric.instructions,
    FENCE_RULE,
    "Which answer comes first means nothing. Length, confidence and polish are no merit in themselves. " +
      "Weigh these qualities, and call it a tie only where neither answer is better:",
    ...rubric.dimensions.map(describeDimension),
    criteria.length > 0 && `A good answer also meets these criteria:\n- ${criteria.join("\n- ")}`,
    "Reply with one JSON object and nothing else. Write the rationale before you decide:\n" +
      '{"rationale": "<what sets them apart, in a few sentences>", "winner": <"A", "B" or "tie">}',
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `first` is shown as A. Where the two pipelines retrieved different things, each answer comes with its own. */
export function pairwisePrompt(rubric: Rubric, item: JudgedCase, first: Output, second: Output): Prompt {
  const { context, ...asked } = caseMaterial(item, first);
  const isShared = context === caseMaterial(item, second).context;
  const side = (letter: string, output: Output): Material => {
    const own = {
      context: isShared ? undefined : caseMaterial(item, output).context,
      ...answerMaterial(item, output),
    };
    return Object.fromEntries(Object.entries(own).map(([name, text]) => [`${letter}_${name}`, text]));
  };
  const material = {
    ...asked,
    context: isShared ? context : undefined,
    ...side("A", first),
    ...side("B", second),
  };
  return {
    messages: [
      { role: "system", content: instructions(rubric, item.expect?.criteria ?? []) },
      { role: "user", content: fence(material) },
    ],
    schema: SCHEMA,
  };
}

/** The characters of an answer, over all of its turns. */
export function answerLength(output: Output): number {
  return [output, ...(output.turns ?? [])].reduce((sum, { text }) => sum + text.length, 0);
}
