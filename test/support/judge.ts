import { type Model, type ModelRequest, startModel } from "./model.ts";
import type { TestProject } from "./project.ts";

export const RUBRIC = {
  dimensions: [
    { name: "accuracy", description: "Is it true?", scale: [1, 5], anchors: { 1: "No", 5: "Yes" } },
  ],
};

/** The answer that a request to a judge holds. */
export function judgedAnswer({ input }: ModelRequest): string {
  return /<answer-(\w+)>\n([\s\S]*)\n<\/answer-\1>/.exec(input)?.[2] ?? "";
}

/** Scores an answer with the number that it ends in, or else 5. */
export function byLastDigit(request: ModelRequest): string {
  return JSON.stringify({
    rationale: "As it says",
    accuracy: Number(/\d$/.exec(judgedAnswer(request))?.[0] ?? 5),
  });
}

/** A simulated model, registered as the target `name`. A call to it costs $0.02. */
export async function addModel(
  project: TestProject,
  name: string,
  handler: Parameters<typeof startModel>[0] = byLastDigit,
  settings: object = {},
): Promise<Model> {
  const model = await startModel(handler);
  const prices = { input: 1000, output: 2000 };
  await project.must("PUT", `/targets/${name}`, {
    type: "openai",
    base_url: model.url,
    model: name,
    prices,
    retries: 0,
    ...settings,
  });
  return model;
}

/** The judge `quality`, on the target `grader`. */
export async function addJudge(
  project: TestProject,
  handler?: Parameters<typeof startModel>[0],
  settings?: object,
): Promise<Model> {
  const model = await addModel(project, "grader", handler, settings);
  await project.must("PUT", "/judges/quality", { target: "grader", rubric: RUBRIC });
  return model;
}

export function saying(cases: { id: string }[], text: string | ((id: string, index: number) => string)) {
  return cases.map(({ id }, index) => ({
    case_id: id,
    text: typeof text === "string" ? text : text(id, index),
  }));
}
