import type { Example } from "@flipgate/schema";
import { partName, partOf } from "../parts.ts";
import type { Comparison, Piece, Section } from "../view.ts";
import { joinFacts } from "../words.ts";
import { caseFlags, OUTCOME_NAMES } from "./outcomes.ts";

export function examples(shown: Example[], compared: boolean, labels: [string, string]): Section {
  const failing = compared ? "Newly failing cases" : "First failing cases";
  return {
    title: shown.every(({ status }) => status === "error") ? "First errors" : failing,
    blocks: shown.map((example) => toComparison(example, labels)),
  };
}

export function toComparison(example: Example, [before, now]: [string, string]): Comparison {
  const part = partName(partOf(example.checks[0]?.name ?? ""));
  const side = (label: string, text: string | null, spans: [number, number][]): Comparison["answers"] => {
    if (text === null) return [];
    const name = part ? `${label} (${part})` : label;
    return [{ label: text.trim() === "" ? `${name}: blank` : name, pieces: mark(text, spans) }];
  };
  const problems = example.checks.map(({ name, status, reason }) => `${name}: ${reason ?? status}`);
  const spans = example.checks.flatMap(({ span }) => (span ? [span] : []));
  return {
    kind: "comparison",
    title: example.case_id,
    detail: joinFacts([
      example.category,
      OUTCOME_NAMES[example.outcome],
      ...caseFlags(example),
      example.evidence,
      example.incident && `guards against ${example.incident}`,
    ]),
    input: example.input,
    problems: problems.length === 0 && example.reason ? [example.reason] : problems,
    answers: [
      ...side(before, example.baseline_answer, lostText(example)),
      ...side(now, example.answer, spans),
    ],
  };
}

/** What is missing has no place in the new answer, so it is marked where the baseline had it word for word. */
function lostText({ checks, baseline_answer }: Example): [number, number][] {
  return checks
    .filter(({ name }) => name.endsWith("must_include"))
    .flatMap(({ reason }) => reason?.match(/"[^"]+"/g) ?? [])
    .flatMap((quoted): [number, number][] => {
      const needle = quoted.slice(1, -1);
      const start = baseline_answer?.indexOf(needle) ?? -1;
      return start < 0 ? [] : [[start, start + needle.length]];
    });
}

function mark(text: string, spans: [number, number][]): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (end <= done) continue;
    pieces.push({ text: text.slice(done, start), marked: false });
    pieces.push({ text: text.slice(Math.max(start, done), end), marked: true });
    done = end;
  }
  return [...pieces, { text: text.slice(done), marked: false }].filter((piece) => piece.text !== "");
}
