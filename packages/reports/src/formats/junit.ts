import type { CaseOutcome, Report } from "@flipgate/schema";
import { toComparison } from "../sections/examples.ts";
import { OUTCOME_NAMES } from "../sections/outcomes.ts";
import { toFinding } from "../sections/reasons.ts";
import { ANSWER_LABELS, reportView, verdictOf } from "../views.ts";
import { clip, joinFacts } from "../words.ts";
import { markup, oneLine, withoutLogCommands } from "./escape.ts";
import { blockText, toText } from "./text.ts";

interface Test {
  name: string;
  result?: "failure" | "error" | "skipped";
  message: string;
  body?: string;
  /** Said even of a test that passes. */
  output?: string;
}

/** One test for the verdict and one a case. Only what made the verdict is red, so CI cannot disagree with it. */
export function toJunit(report: Report): string {
  const verdict = verdictOf(report);
  const view = reportView(report, 30);
  const gate: Test = {
    name: "Flipgate verdict",
    result: ({ pass: undefined, fail: "failure", inconclusive: "error" } as const)[verdict],
    message: report.reasons[0] ? toFinding(report.reasons[0]).text : view.summary,
    body: toText(view),
    output: report.judge && view.summary,
  };
  const examples = new Map(report.examples.map((example) => [example.case_id, example]));
  const toTest = (item: CaseOutcome): Test => {
    const example = examples.get(item.case_id);
    return {
      name: item.case_id,
      result: caseResult(item, verdict !== "pass"),
      message: joinFacts([OUTCOME_NAMES[item.outcome], item.evidence, clip(item.reason ?? "", 200)]),
      body: example && blockText(toComparison(example, ANSWER_LABELS)),
    };
  };
  const suites: [string, Test[]][] = [["flipgate", [gate]]];
  for (const [category, cases] of Map.groupBy(report.cases, (item) => item.category)) {
    suites.push([`${report.dataset.name}.${category}`, cases.map(toTest)]);
  }

  const unique = uniqueNames();
  const lines = suites.flatMap(([suite, tests]) => [
    `<testsuite name="${attribute(suite)}" ${counts(tests)}>`,
    ...tests.map((test) => testcase(suite, unique(attribute(test.name)), test)),
    "</testsuite>",
  ]);
  const root = `<testsuites name="flipgate" ${counts(suites.flatMap(([, tests]) => tests))}>`;
  return withoutLogCommands(
    `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n${lines.join("\n")}\n</testsuites>\n`,
  );
}

/** A case that fails without blocking, as a flaky or long-failing one does, is neither red nor green. */
function caseResult({ status, blocking }: CaseOutcome, blocked: boolean): Test["result"] {
  if (blocked && blocking) return status === "error" ? "error" : "failure";
  return status === "pass" ? undefined : "skipped";
}

function testcase(suite: string, name: string, { result, message, body = "", output }: Test): string {
  const open = `  <testcase classname="${attribute(suite)}" name="${name}"`;
  if (!result) return output ? `${open}><system-out>${markup(output)}</system-out></testcase>` : `${open}/>`;
  return `${open}><${result} message="${attribute(message)}">${markup(body)}</${result}></testcase>`;
}

function counts(tests: Test[]): string {
  const of = (result: Test["result"]) => tests.filter((test) => test.result === result).length;
  return `tests="${tests.length}" failures="${of("failure")}" errors="${of("error")}" skipped="${of("skipped")}"`;
}

function attribute(text: string): string {
  return withoutLogCommands(markup(oneLine(text)));
}

/** GitLab keeps one test of each name, and escaping can make two ids alike. */
function uniqueNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
    taken.add(free);
    return free;
  };
}
