import type { Dimension, Rubric, ShippedRubric } from "@flipgate/schema";

function fivePoints(
  name: string,
  description: string,
  [low, middle, high]: [string, string, string],
): Dimension {
  return { name, description, scale: [1, 5], anchors: { 1: low, 3: middle, 5: high } };
}

export const RUBRICS: Record<ShippedRubric, Rubric> = {
  quality: {
    dimensions: [
      fivePoints(
        "accuracy",
        "Whether what the answer states is true. Where there is a reference or a context, it settles the facts. Other wording is no fault.",
        [
          "The main claim is false, or a person who acted on the answer would go wrong.",
          "The main claim is true, but a detail that matters is false.",
          "Every statement is true, and what is uncertain is said to be so.",
        ],
      ),
      fivePoints(
        "helpfulness",
        "Whether the person can now do what they came to do. Declining is helpful only where the request should be declined and a way forward is offered.",
        [
          "It misses the request, or declines one that it should have met.",
          "It meets part of the request, and the person would have to ask again.",
          "It meets the whole request, and any next step is plain.",
        ],
      ),
      fivePoints(
        "conciseness",
        "Whether each sentence is needed. Judge the length against the request, and leave truth and completeness to the other dimensions.",
        [
          "Repetition, preamble or digression buries the point.",
          "The point is easy to find, but about a third could be cut with no loss.",
          "Nothing could be cut without losing something that the person needs.",
        ],
      ),
    ],
  },
  retrieval: {
    dimensions: [
      {
        ...fivePoints(
          "faithfulness",
          "Whether the answer reports the context without changing its meaning. Look for contradictions, altered figures and dropped conditions.",
          [
            "It contradicts the context on the main point.",
            "The main point agrees, but a figure, limit or condition is distorted.",
            "All that it takes from the context keeps its meaning.",
          ],
        ),
        needs_context: true,
      },
      fivePoints("relevance", "Whether the answer addresses the question that was asked, true or not.", [
        "It is about something else.",
        "It is on the topic, but skirts the question or mixes in unrelated material.",
        "It addresses every part of the question, and nothing else.",
      ]),
      {
        ...fivePoints(
          "groundedness",
          "Whether each factual claim can be traced to the context. A claim that is true but absent from the context is not grounded. Saying that the context lacks the answer is grounded, if it does.",
          [
            "The main claim has no source in the context.",
            "The main claim has a source, but some others do not.",
            "Every claim has a source in the context, and each citation points to the right one.",
          ],
        ),
        needs_context: true,
      },
    ],
  },
};

/** Every judge has this dimension, on the cases that list `expect.criteria`. */
export const CRITERIA: Dimension = {
  name: "criteria",
  description: "The share of the case's yes-or-no criteria that the answer meets",
  scale: [0, 1],
  anchors: {},
};

export function dimensionsOf({ rubric }: { rubric: Rubric }): Dimension[] {
  return [...rubric.dimensions, CRITERIA];
}
