import { type Answer, Case, type CheckResult, type Expect, Output } from "@flipgate/schema";
import { scoreAnswer } from "./score-answer.ts";
import type { CheckServices } from "./services.ts";

type Reply = string | Partial<Output>;

/** Goes through the schema, so that a test cannot use options that a case file could not. */
export function caseWith(expect: Expect, fields: Partial<Case> = {}): Case {
  return Case.parse({ id: "case", category: "default", input: "", expect, ...fields });
}

export function score(
  expect: Expect,
  reply: Reply,
  fields?: Partial<Case>,
  services?: CheckServices,
): Promise<Answer> {
  const output = Output.parse(typeof reply === "string" ? { text: reply } : { text: "Done.", ...reply });
  return scoreAnswer(caseWith(expect, fields), output, services);
}

/** The last result, with the text that its span covers. */
export async function check(
  ...given: Parameters<typeof score>
): Promise<Partial<CheckResult> & { place?: string }> {
  const { checks, output } = await score(...given);
  const result = checks.at(-1);
  return { ...result, place: result?.span && output?.text.slice(...result.span) };
}

export function withChunks(chunks: Record<string, string>): Partial<Case> {
  return { context: { chunks: Object.entries(chunks).map(([id, text]) => ({ id, text })) } };
}
