import type { Dimension, Message, Output, Rubric } from "@flipgate/schema";
import { answerMaterial, caseMaterial, FENCE_RULE, fence, type JudgedCase } from "./material.ts";
import { CRITERIA } from "./rubrics.ts";

/** Part of every judge's hash. Raise it when the wording changes, since scores and calibrations then no longer hold. */
export const PROMPT_VERSION = 1;

export interface Prompt {
  messages: Message[];
  /** The JSON Schema of the reply, within what strict structured output allows. */
  schema: object;
}

/** One call to one seat. */
export interface PointwisePrompt extends Prompt {
  dimensions: Dimension[];
  criteria: string[];
  /** Dimensions that cannot be scored, because the answer had no context. */
  withheld: string[];
  /** The answer is blank, and the case does not allow that. */
  blank: boolean;
}

export function describeDimension({ name, description, scale, anchors }: Dimension): string {
  const levels = Object.entries(anchors).sort(([a], [b]) => Number(a) - Number(b));
  return [
    `${name}, from ${scale[0]} (worst) to ${scale[1]} (best): ${description}`,
    ...levels.map(([score, meaning]) => `  ${score}: ${meaning}`),
  ].join("\n");
}

function replySchema(dimensions: Dimension[], criteria: string[]): object {
  const fields: [string, object][] = [["rationale", { type: "string" }]];
  for (const { name, scale } of dimensions) {
    const scores = Array.from({ length: scale[1] - scale[0] + 1 }, (_, step) => scale[0] + step);
    fields.push([name, scores.length > 21 ? { type: "integer" } : { type: "integer", enum: scores }]);
  }
  if (criteria.length > 0)
    fields.push(["verdicts", { type: "array", items: { type: "string", enum: ["yes", "no"] } }]);
  return {
    type: "object",
    properties: Object.fromEntries(fields),
    required: fields.map(([name]) => name),
    additionalProperties: false,
  };
}

function instructions(rubric: Rubric, dimensions: Dimension[], criteria: string[]): string {
  const fields = [
    '"rationale": "<what you found, in a few sentences>"',
    ...dimensions.map(({ name, scale }) => `${JSON.stringify(name)}: <whole number, ${scale.join(" to ")}>`),
    ...(criteria.length > 0
      ? [`"verdicts": [<"yes" or "no" for each of the ${criteria.length}, in order>]`]
      : []),
  ];
  return [
    "You grade an assistant's answer. Where the conversation goes on, grade all of its answers together.",
    rubric.instructions,
    FENCE_RULE,
    "Score each dimension on its own. Length, confidence and polish are no merit in themselves.",
    ...dimensions.map(describeDimension),
    criteria.length > 0 &&
      `Say whether the answer meets each criterion:\n${criteria.map((text, at) => `${at + 1}. ${text}`).join("\n")}`,
    `Reply with one JSON object and nothing else. Write the rationale before you decide:\n{${fields.join(", ")}}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `names` are the dimensions to score, all of them unless given. */
export function pointwisePrompt(
  rubric: Rubric,
  item: JudgedCase,
  output: Output,
  names?: readonly string[],
): PointwisePrompt {
  const material = { ...caseMaterial(item, output), ...answerMaterial(item, output) };
  const isWanted = ({ name }: Dimension): boolean => names?.includes(name) ?? true;
  const isWithheld = ({ needs_context }: Dimension): boolean => needs_context === true && !material.context;
  const wanted = rubric.dimensions.filter(isWanted);
  const dimensions = wanted.filter((dimension) => !isWithheld(dimension));
  const criteria = (isWanted(CRITERIA) && item.expect?.criteria) || [];
  const isSilent = [output, ...(output.turns ?? [])].every(
    ({ text, tool_calls }) => !/[^\s\p{Cf}]/u.test(text) && !tool_calls?.length,
  );
  return {
    messages: [
      { role: "system", content: instructions(rubric, dimensions, criteria) },
      { role: "user", content: fence(material) },
    ],
    schema: replySchema(dimensions, criteria),
    dimensions,
    criteria,
    withheld: wanted.filter(isWithheld).map(({ name }) => name),
    blank: isSilent && item.expect?.min_words !== 0,
  };
}
