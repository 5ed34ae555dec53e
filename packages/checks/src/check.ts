import { type Case, type CheckResult, type Checks, messageOf, type Reply } from "@flipgate/schema";
import type { Prose } from "./prose/prose.ts";
import type { CheckServices } from "./services.ts";
import { list } from "./wording.ts";

/** A place in a text, in UTF-16 units. */
export type Span = [start: number, end: number];

/** One reply as checks see it: the main answer, a stage or a later turn. */
export interface Subject {
  item: Case;
  reply: Reply;
  prose: Prose;
  refused: boolean;
  services: CheckServices;
  /** The index in the case's `turns`, for a later turn. */
  turn?: number;
  /** The answer that this reply belongs to, for a stage. */
  stage?: { name: string; of: Reply };
}

/** A check's verdict. It is reported under the check's key unless it names itself. */
export type Finding = Omit<CheckResult, "name"> & { name?: string };

export type Options<K extends keyof Checks> = NonNullable<Checks[K]>;

export interface Check<K extends keyof Checks> {
  /** Throwing makes the check an `error`. */
  run(subject: Subject, options: Options<K>): Finding | Finding[] | Promise<Finding | Finding[]>;
  /** What is wrong with the options, beyond their shape. */
  validate?(options: Options<K>, siblings: Checks, item: Case): string[];
  /** Whether a reply without text is what these options ask for. */
  allowsBlank?(subject: Subject, options: Options<K>): boolean;
  /** Set when the check reads only the reply's other fields, so that a stage needs no text for it. */
  ignoresText?: true;
}

export const PASS: Finding = { status: "pass" };

export function fail(reason: string, span?: Span): Finding {
  return span ? { status: "fail", reason, span } : { status: "fail", reason };
}

/** The evidence for a verdict is missing. */
export function unknown(reason: string): Finding {
  return { status: "error", reason };
}

export function toList<T>(value: T | T[]): T[] {
  return Array.isArray(value) ? value : [value];
}

/** The adjustments of a check that `true` switches on. */
export function settingsOf<Settings extends object>(options: boolean | Settings): Partial<Settings> {
  return typeof options === "boolean" ? {} : options;
}

/** Passes without failures; otherwise joins their reasons and keeps the first place. */
export function allOf(findings: Finding[]): Finding {
  const failures = findings.filter(({ status }) => status !== "pass");
  const reason = list(failures, (failure) => failure.reason ?? "", "; ");
  return failures.length === 0 ? PASS : fail(reason, failures.find(({ span }) => span)?.span);
}

/** What `compile` throws, as a list of problems. */
export function problemsOf(compile: () => unknown): string[] {
  try {
    compile();
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}
