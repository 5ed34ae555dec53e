import {
  type Answer,
  atTurn,
  type Case,
  type CheckResult,
  type Checks,
  type Expect,
  messageOf,
  type Output,
  own,
  type Reply,
  type Status,
  type TurnOutput,
} from "@flipgate/schema";
import { type Finding, fail, type Subject, unknown } from "./check.ts";
import { Prose } from "./prose/prose.ts";
import { detectRefusal } from "./refusal/index.ts";
import { type ActiveCheck, activeChecks } from "./registry.ts";
import type { CheckServices } from "./services.ts";
import { list, quote } from "./wording.ts";

type Setting = Pick<Subject, "item" | "services" | "turn" | "stage">;

function subjectOf(reply: Reply, { item, services, turn, stage }: Setting): Subject {
  const refused = reply.refused ?? detectRefusal(reply.text);
  return { item, services, turn, stage, reply, refused, prose: new Prose(reply.text) };
}

function isWronglyBlank(subject: Subject, active: ActiveCheck[]): boolean {
  if (!subject.prose.isBlank) return false;
  if (subject.stage && active.every(({ check }) => check.ignoresText)) return false;
  return !active.some(({ check, options }) => check.allowsBlank?.(subject, options));
}

/** Checks run one after another, so an answer never holds more than one of a Worker's six connections. */
async function checkReply(subject: Subject, checks: Checks, prefix: string): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  const report = (key: string, finding: Finding): void => {
    const result = { name: key, ...finding };
    result.name = prefix + result.name;
    results.push(result);
  };
  const active = activeChecks(checks);
  if (isWronglyBlank(subject, active)) report("not_blank", fail("The answer is blank"));
  for (const { key, check, options } of active) {
    try {
      const outcome = check.run(subject, options);
      const found = outcome instanceof Promise ? await outcome : outcome;
      if (Array.isArray(found)) for (const finding of found) report(key, finding);
      else report(key, found);
    } catch (error) {
      report(key, unknown(messageOf(error)));
    }
  }
  return results;
}

/** A reply that is not there leaves each of its checks an error. */
function unanswered(checks: Checks, prefix: string, reason: string): CheckResult[] {
  const keys = activeChecks(checks).map(({ key }) => key);
  return (keys.length > 0 ? keys : ["not_blank"]).map((key) => ({ name: prefix + key, ...unknown(reason) }));
}

async function checkTurn(
  subject: Subject,
  { stages }: TurnOutput,
  expect: Expect,
  prefix: string,
): Promise<CheckResult[]> {
  const results = await checkReply(subject, expect, prefix);
  for (const name of Object.keys(expect.stages ?? {}).sort()) {
    const checks = own(expect.stages, name) ?? {};
    const reply = own(stages, name);
    const stagePrefix = `${prefix}stages.${name}.`;
    if (reply) {
      const stage = subjectOf(reply, { ...subject, stage: { name, of: subject.reply } });
      results.push(...(await checkReply(stage, checks, stagePrefix)));
    } else {
      const present = list(Object.keys(stages ?? {}), quote) || "none";
      const reason = `The output has no stage ${quote(name)}; its stages: ${present}`;
      results.push(...unanswered(checks, stagePrefix, reason));
    }
  }
  return results;
}

function statusOf(results: CheckResult[]): Status {
  if (results.some(({ status }) => status === "fail")) return "fail";
  return results.some(({ status }) => status === "error") ? "error" : "pass";
}

/** Applies a case's checks to the main answer, its stages and each later turn. */
export async function scoreAnswer(item: Case, output: Output, services: CheckServices = {}): Promise<Answer> {
  const main = subjectOf(output, { item, services });
  const checks = await checkTurn(main, output, item.expect ?? {}, "");
  for (const [turn, { expect = {} }] of (item.turns ?? []).entries()) {
    const reply = output.turns?.[turn];
    const prefix = `turns.${turn}.`;
    checks.push(
      ...(reply
        ? await checkTurn(
            subjectOf(reply, { item: atTurn(item, turn), services, turn }),
            reply,
            expect,
            prefix,
          )
        : unanswered(expect, prefix, `The output has no answer in turns[${turn}]`)),
    );
  }
  return { status: statusOf(checks), output, refused: main.refused, checks };
}
