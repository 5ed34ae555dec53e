import {
  type Answer,
  type Case,
  type CaseOutcome,
  type CheckResult,
  type Example,
  inputText,
  type Outcome,
} from "@flipgate/schema";
import { partOf, partText, samePart } from "./parts.ts";
import { boundary, clip } from "./words.ts";

const EXAMPLES = 5;
const ANSWER_LENGTH = 900;
const INPUT_LENGTH = 500;
const REASON_LENGTH = 400;
const CHECKS = 8;

const NEWLY_FAILING: Outcome[] = ["broken", "suspect", "new_failure"];

/** The five cases that a report shows in full. Against a baseline, one that failed there too is no news. */
export function pickExamples(cases: CaseOutcome[], hasBaseline: boolean): CaseOutcome[] {
  const choices: ((item: CaseOutcome) => boolean)[] = [
    (item) => NEWLY_FAILING.includes(item.outcome) || (item.status === "fail" && item.blocking === true),
    (item) => !hasBaseline && item.status === "fail",
    (item) => item.outcome === "errored",
  ];
  for (const choice of choices) {
    const chosen = cases.filter(choice);
    if (chosen.length > 0) return chosen.sort(byGravity).slice(0, EXAMPLES);
  }
  return [];
}

export function byGravity(a: CaseOutcome, b: CaseOutcome): number {
  return gravity(b) - gravity(a);
}

function gravity({ blocking, quarantined, critical, outcome }: CaseOutcome): number {
  const kind = NEWLY_FAILING.indexOf(outcome);
  return (blocking ? 16 : 0) + (quarantined ? 0 : 8) + (critical ? 4 : 0) + (kind < 0 ? 0 : 3 - kind);
}

/** Shows the text that the first failed check read: the answer, one stage's text or one turn's. */
export function buildExample(
  outcome: CaseOutcome,
  item: Case,
  answer: Answer | undefined,
  baseline: Answer | undefined,
): Example {
  const unpassed = (answer?.checks ?? [])
    .filter(({ status }) => status !== "pass")
    .sort((a, b) => Number(a.status === "error") - Number(b.status === "error"))
    .slice(0, CHECKS);
  const part = partOf(unpassed[0]?.name ?? "");
  const spanOf = (check: CheckResult) => (samePart(partOf(check.name), part) ? check.span : undefined);
  const place = unpassed.map(spanOf).find(Boolean)?.[0];

  const text = partText(answer?.output, part);
  const before = partText(baseline?.output, part);
  const focus = place ?? firstDifference(text ?? "", before ?? "");
  const shown = text === undefined ? undefined : excerpt(text, focus);
  const input =
    (part.turn === undefined ? undefined : item.turns?.[part.turn]?.input) ?? inputText(item.input);
  const reason = outcome.reason ?? answer?.error;

  return {
    ...outcome,
    reason: reason && clip(reason, REASON_LENGTH),
    incident: item.incident && clip(item.incident, REASON_LENGTH),
    // In a conversation, the question being answered comes last.
    input: excerpt(input, typeof item.input === "string" ? 0 : input.length, INPUT_LENGTH).text,
    baseline_answer: before === undefined ? null : excerpt(before, focus).text,
    answer: shown?.text ?? null,
    checks: unpassed.map((check) => ({
      ...check,
      reason: check.reason && clip(check.reason, REASON_LENGTH),
      span: shown?.shift(spanOf(check)),
    })),
  };
}

/** Something missing has no place of its own, but is likeliest where the answers part ways. */
function firstDifference(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index;
}

type Span = CheckResult["span"];

function excerpt(
  text: string,
  focus: number,
  length = ANSWER_LENGTH,
): { text: string; shift: (span: Span) => Span } {
  const start = boundary(text, Math.max(0, Math.min(focus - Math.floor(length / 3), text.length - length)));
  const end = boundary(text, Math.min(text.length, start + length + 1));
  const lead = start > 0 ? "…" : "";
  const moved = (index: number) => Math.min(Math.max(index, start), end) - start + lead.length;
  return {
    text: lead + text.slice(start, end) + (end < text.length ? "…" : ""),
    shift: (span) => (span && moved(span[0]) < moved(span[1]) ? [moved(span[0]), moved(span[1])] : undefined),
  };
}
