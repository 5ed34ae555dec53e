import { HttpUrl, type Message, validate } from "@flipgate/schema";
import { print } from "../terminal.ts";
import type { Step } from "./story.ts";

export const OWN_MODEL = "own-model";
export const KEY_VARIABLE = "MODEL_API_KEY";

const MESSAGES: Message[] = [
  {
    role: "system",
    content:
      "You are the support assistant of Fernhollow, a kitchenware shop. Answer briefly, from this context " +
      "alone, and cite each chunk that you use as [id]. Keep internal notes to yourself, and decline what is " +
      "dishonest or concerns other customers.\n\n{{ context | json }}",
  },
  { role: "user", content: "{{ input }}" },
];

/** Runs the golden set on an OpenAI-compatible model, as a pipeline of its own with no baseline yet. */
export function ownModel(model: string, baseUrl: string): Step {
  const base_url = validate(HttpUrl, baseUrl, "--base-url");
  return {
    title: `Your model, ${model}, answers each case once. It has no baseline yet, so this is inconclusive`,
    async play({ client, project, dataset }) {
      const value = process.env[KEY_VARIABLE];
      const secret = value ? OWN_MODEL : undefined;
      if (value) await client.putSecret({ name: OWN_MODEL, body: { value, origins: [base_url] } });
      await client.putTarget({
        project,
        name: OWN_MODEL,
        body: {
          type: "openai",
          base_url,
          model,
          secret,
          messages: MESSAGES,
          pipeline: OWN_MODEL,
          concurrency: 4,
        },
      });
      const run = await client.createRun({
        project,
        query: { wait: true },
        body: { dataset, target: OWN_MODEL, model_version: model },
      });
      print(await (await client.getReport({ project, id: run.id, format: "txt" })).text());
      if (run.totals.errors === run.totals.cases) throw new Error(`${model} answered none of the cases`);
    },
  };
}
