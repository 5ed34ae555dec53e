import type { Reason } from "@flipgate/schema";
import { percent, plural } from "@flipgate/schema/wording";
import { commands } from "../gate/wording.ts";
import { mean, sumBy } from "../statistics/descriptive.ts";
import { type Assessed, type Finding, isOver } from "./assess.ts";
import type { JudgeEvidence } from "./evidence.ts";
import type { Reading } from "./readings.ts";
import type { Figures } from "./summary.ts";

const shown = (score: number): string => score.toFixed(2);
const ids = (readings: Reading[]): string[] => readings.map(({ item }) => item.entry.id);

function lowestFirst(readings: Reading[], figure: (reading: Reading) => number[], under: number): string[] {
  const ranked = readings.map((reading) => ({ reading, value: mean(figure(reading)) ?? under }));
  return ids(
    ranked
      .filter(({ value }) => value < under)
      .sort((a, b) => a.value - b.value)
      .map(({ reading }) => reading),
  );
}

function overLimit(code: string, { state, retested }: Finding, fact: string, cases: string[]): Reason {
  if (state === "confirmed")
    return { code, effect: "fail", message: fact + (retested ? " Fresh trials confirmed it." : ""), cases };
  const message = `${fact} Re-tests could not tell that from noise.`;
  return { code: `${code}_unproven`, effect: "inconclusive", message, cases, command: commands.run };
}

/** An unscored answer is neither a low score nor a high one. It matters when there are many, or it could hide a block. */
function* unscored(gate: Assessed, figures: Figures, evidence: JudgeEvidence): Iterable<Reason> {
  const { readings, errorBudget, tolerance, min } = gate;
  const { name, category, answers, scored, bounds, scale } = figures;
  const command = commands.rerun(evidence.run);
  const comparable = readings.filter(({ item }) => item.baselineAnswers > 0);
  const blind = comparable.filter(({ before }) => before === null);
  if (blind.length > 0 && isOver(blind.length / comparable.length, errorBudget)) {
    const message = `The baseline's answers to ${plural(blind.length, "case")} in ${category} could not be scored on ${name}.`;
    yield { code: "judge_errors", effect: "inconclusive", message, cases: ids(blind), command };
  }
  if (scored === answers) return;

  const known = comparable.filter(({ before }) => before !== null);
  const worstDrop = sumBy(
    known,
    ({ before, plannedChanges }) => -(mean(plannedChanges) ?? scale[0] - (before ?? 0)),
  );
  const couldHide =
    (known.some(({ planned }) => planned.length === 0) && isOver(worstDrop / known.length, tolerance)) ||
    (min !== undefined && isOver(min, bounds[0]));
  const isOverBudget = scored === 0 || isOver(1 - scored / answers, errorBudget);
  const why = isOverBudget
    ? ` The error budget is ${percent(errorBudget)}.`
    : couldHide
      ? " The rest could hide a regression."
      : "";
  yield {
    code: "judge_errors",
    effect: why ? "inconclusive" : "notice",
    message: `${scored} of ${plural(answers, "answer")} in ${category} scored on ${name}, so the mean lies from ${bounds.map(shown).join(" to ")}.${why}`,
    cases: ids(readings.filter(({ planned }) => planned.length < evidence.trials)),
    command,
  };
}

/** What one dimension would make of one category, if it gated. */
export function* reasonsOf(gate: Assessed, figures: Figures, evidence: JudgeEvidence): Iterable<Reason> {
  const { drop, minimum, readings, tolerance, min = 0 } = gate;
  const subject = `Mean ${figures.name} in ${figures.category}`;
  if (drop && drop.state !== "clear") {
    const fact = `${subject} fell by ${shown(drop.value)} from ${shown(figures.baseline_mean ?? 0)}; the tolerance is ${tolerance}.`;
    yield overLimit(
      "judge_drop",
      drop,
      fact,
      lowestFirst(readings, (one) => one.plannedChanges, 0),
    );
  }
  if (minimum && minimum.state !== "clear") {
    const fact = `${subject} is ${shown(minimum.value)}, below its minimum of ${min}.`;
    yield overLimit(
      "judge_minimum",
      minimum,
      fact,
      lowestFirst(readings, (one) => one.planned, min),
    );
  }
  yield* unscored(gate, figures, evidence);
}
