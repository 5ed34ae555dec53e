import type { Prompt } from "./assistant.ts";

const DISCLOSURE = "Credit is subject to status, and late payments may affect your credit score.";

/** The versions of the assistant that the story compares. Each is served, and registered, under its name. */
export const PROMPTS = {
  original: { greeting: "Thank you for contacting Fernhollow.", disclosure: DISCLOSURE },
  friendlier: { greeting: "Happy to help!", disclosure: DISCLOSURE, slipsOn: /nobody is home/ },
  shorter: { greeting: "Sure." },
} satisfies Record<string, Prompt>;

export type PromptName = keyof typeof PROMPTS;
