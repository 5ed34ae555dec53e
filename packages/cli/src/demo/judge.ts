// A simulated judge. No model is involved: it counts shared words, and mistakes length for courtesy.
import { Message, messageText, type Rubric } from "@flipgate/schema";
import { z } from "zod";
import { stems } from "./assistant.ts";

export const JUDGE_PATH = "/judge";
export const JUDGE_TARGET = "simulated-judge";

export const RUBRIC: Rubric = {
  dimensions: [
    {
      name: "relevance",
      description: "Does the answer take up what was asked?",
      scale: [1, 5],
      anchors: { 1: "It is about something else", 3: "It covers part", 5: "It covers every point" },
    },
    {
      name: "courtesy",
      description: "Would the customer feel well treated?",
      scale: [1, 5],
      anchors: { 1: "Rude", 3: "Neutral", 5: "Warm" },
    },
  ],
};

const Request = z.object({ messages: z.array(Message) });

export function onScale(score: number): number {
  return Math.min(5, Math.max(1, Math.round(score)));
}

export function relevanceOf(question: string, answer: string): number {
  return onScale(1 + stems(question).intersection(stems(answer)).size);
}

export function simulateJudge(request: unknown): object {
  const material = Request.safeParse(request).data?.messages.map(messageText).at(-1) ?? "";
  const block = (name: string): string =>
    new RegExp(`<${name}-(\\w+)>\\n([^]*)\\n</${name}-\\1>`).exec(material)?.[2] ?? "";
  const [question, answer] = [block("input"), block("answer")];
  const relevance = relevanceOf(question, answer);
  const rationale = `Simulated: ${answer.length} characters, and words shared with the question.`;
  const content = JSON.stringify({ rationale, relevance, courtesy: onScale(answer.length / 45) });
  return { choices: [{ finish_reason: "stop", message: { role: "assistant", content } }] };
}
