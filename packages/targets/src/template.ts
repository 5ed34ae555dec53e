import { Fault, Input, inputText, type Message, messageOf, type Question } from "@flipgate/schema";
import { Liquid, type Template, toValue } from "liquidjs";
import { secretIn } from "./body-secrets.ts";

function asText(value: unknown): string {
  const plain: unknown = toValue(value);
  if (typeof plain !== "object" || plain === null) return String(plain ?? "");
  const conversation = Input.safeParse(plain);
  return conversation.success ? inputText(conversation.data) : JSON.stringify(plain);
}

const liquid = new Liquid({
  strictVariables: true,
  strictFilters: true,
  lenientIf: true,
  ownPropertyOnly: true,
  // An empty set of named templates keeps `include` and `render` away from any file system.
  templates: {},
  outputEscape: asText,
  parseLimit: 1e6,
  renderLimit: 1000,
  memoryLimit: 1e7,
});

const LONE_VARIABLE = /^\{\{\s*([\w.]+)\s*\}\}$/;

export type Render<T> = (question: Question) => T;

function compileText(source: string): Render<string> {
  const parsed: Template[] = liquid.parse(source);
  return (question) => String(liquid.renderSync(parsed, question));
}

/** Compiles each string of a JSON value. Case text is only ever a value, so it cannot break out of its place. */
function compile(template: unknown, secrets: Record<string, string> = {}): Render<unknown> {
  const secret = secretIn(template);
  if (secret) return () => secrets[secret];
  if (typeof template === "string") {
    const variable = LONE_VARIABLE.exec(template)?.[1];
    return variable ? (question) => liquid.evalValueSync(variable, question) : compileText(template);
  }
  if (Array.isArray(template)) {
    const items = template.map((item) => compile(item, secrets));
    return (question) => items.map((item) => item(question));
  }
  if (typeof template !== "object" || template === null) return () => template;
  const fields = Object.entries(template).map(([key, value]) => [key, compile(value, secrets)] as const);
  return (question) => Object.fromEntries(fields.map(([key, field]) => [key, field(question)]));
}

function guarded<T>(render: Render<T>): Render<T> {
  return (question) => {
    try {
      return render(question);
    } catch (error) {
      throw new Fault("invalid", `The target's template does not fit this case: ${messageOf(error)}`);
    }
  };
}

/** A string that is one variable and nothing else keeps that variable's JSON type. */
export function compileBody(template: unknown, secrets?: Record<string, string>): Render<unknown> {
  return guarded(compile(template, secrets));
}

/** A message that is `{{ input }}` and nothing else stands for the whole conversation, where the input is one. */
export function compileMessages(templates: Message[]): Render<Message[]> {
  const messages = templates.map((message): Render<Message[]> => {
    const { content } = message;
    const isInput = typeof content === "string" && LONE_VARIABLE.exec(content)?.[1] === "input";
    const render = typeof content === "string" ? compileText(content) : compile(content);
    return (question) =>
      isInput && Array.isArray(question.input)
        ? question.input
        : [{ ...message, content: render(question) as Message["content"] }];
  });
  return guarded((question) => messages.flatMap((message) => message(question)));
}
