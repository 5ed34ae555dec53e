import {
  bertScore,
  bleu,
  chrf,
  cosineSimilarity,
  meteor,
  rouge1,
  rouge2,
  rougeL,
  rougeLsum,
} from "@flipgate/metrics";
import type { Metric } from "@flipgate/schema";
import type { CheckServices } from "../services.ts";

interface Scorer {
  /** What the metric compares, for the reason of a failure. */
  compares: string;
  score(text: string, references: string[], services: CheckServices): number | Promise<number>;
}

export const SCORERS: Record<Metric, Scorer> = {
  rouge1: { compares: "words", score: rouge1 },
  rouge2: { compares: "pairs of adjacent words", score: rouge2 },
  rougeL: { compares: "words and their order", score: rougeL },
  rougeLsum: { compares: "words and their order, line by line", score: rougeLsum },
  bleu: { compares: "exact phrases, case included", score: bleu },
  chrf: { compares: "character sequences, case included", score: chrf },
  meteor: { compares: "word stems and their order", score: meteor },
  similarity: {
    compares: "overall meaning",
    async score(text, references, services) {
      if (!services.embed) throw new Error("the project has no `embeddings` target; set one");
      return closest(await services.embed([text, ...references]), references.length, cosineSimilarity);
    },
  },
  bertscore: {
    compares: "the meaning of each token",
    async score(text, references, services) {
      if (!services.embedTokens) throw new Error("the project has no `token_embeddings` target; set one");
      return closest(await services.embedTokens([text, ...references]), references.length, bertScore);
    },
  },
};

/** Compares the first embedding, the answer's, with each of the others. */
function closest<T>(embeddings: T[], referenceCount: number, compare: (a: T, b: T) => number): number {
  const [answer, ...references] = Array.isArray(embeddings) ? embeddings : [];
  if (!Array.isArray(answer) || references.length !== referenceCount || !references.every(Array.isArray)) {
    throw new Error(`the endpoint did not return one embedding for each of the ${referenceCount + 1} texts`);
  }
  return Math.max(...references.map((reference) => compare(answer, reference)));
}
