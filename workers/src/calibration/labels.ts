import { fitsScale, scaleText } from "@flipgate/analysis";
import type { PlacedLabel } from "@flipgate/datasets";
import { dimensionsOf } from "@flipgate/judge";
import { type Dimension, FlipgateError, type Judge, type LabelReceipt } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import { type LabelRow, labelKey, listJudges, now, putLabels } from "@flipgate/store";
import type { Scope } from "../scope.ts";
import {
  type AnsweredCase,
  blindAnswer,
  locateAnswers,
  requireEndedRun,
  type StoredAnswer,
  withOutputs,
} from "../studies/answers.ts";

export const MOST_SCORES = 60_000;
export const MOST_RUNS = 100;

function refuse({ place }: PlacedLabel, problem: string): never {
  throw new FlipgateError("invalid_request", `${place}: ${problem}`);
}

export async function projectJudges({ team, project }: Scope): Promise<Judge[]> {
  return (await listJudges(team, project.name, { limit: 1_000 })).items;
}

/** The scale that a score is on, if the project's judges leave no doubt. Before there is any judge, all are taken. */
function scaleOf(label: PlacedLabel, name: string, score: number, dimensions: Dimension[]): string | null {
  if (dimensions.length === 0) return null;
  const scales = dimensions.filter((dimension) => dimension.name === name).map(({ scale }) => scale);
  if (scales.length === 0) {
    const names = [...new Set(dimensions.map((dimension) => dimension.name))].join(", ");
    refuse(label, `no judge has the dimension ${JSON.stringify(name)}. They have: ${names}.`);
  }
  const fitting = new Set(scales.filter((scale) => fitsScale(score, scale)).map(scaleText));
  if (fitting.size === 0) refuse(label, `${name} is ${score}, and its scale is ${scales[0]?.join(" to ")}.`);
  return fitting.size === 1 ? [...fitting].join() : null;
}

/** Some systems save an accent as a character of its own. The id as it was written comes first. */
function spellings(id: string): string[] {
  return [id, id.normalize("NFC"), id.normalize("NFD")];
}

/** Without a trial, the answer that results.jsonl shows. */
function answerOf(label: PlacedLabel, found: AnsweredCase | undefined): StoredAnswer {
  const { run, case_id, trial } = label;
  const named = JSON.stringify(case_id);
  if (!found) refuse(label, `run ${run} has no case ${named}.`);
  const { answers } = found;
  const answer = answers.find((one) => (trial === undefined ? one.failed : one.trial === trial));
  return (
    answer ??
    (trial === undefined ? answers[0] : undefined) ??
    refuse(label, `run ${run} has no answer to ${named}${trial === undefined ? "" : ` in trial ${trial}`}.`)
  );
}

/** Checks every label before it stores any. */
export async function addLabels(scope: Scope, labels: PlacedLabel[]): Promise<Omit<LabelReceipt, "notes">> {
  const byRun = Map.groupBy(labels, (label) => label.run);
  const scores = labels.reduce((sum, label) => sum + Object.keys(label.scores).length, 0);
  if (byRun.size > MOST_RUNS || scores > MOST_SCORES)
    throw new FlipgateError(
      "too_large",
      `One request takes at most ${MOST_SCORES} scores, of ${MOST_RUNS} runs.`,
    );
  const dimensions = (await projectJudges(scope)).flatMap(dimensionsOf);
  const stamp = { created_by: scope.actor, created_at: now() };
  const rows = new Map<string, LabelRow>();
  let answers = 0;

  for (const [run, some] of byRun) {
    const ids = some.flatMap((label) => spellings(label.case_id));
    const cases = await locateAnswers(scope.team, await requireEndedRun(scope, run), ids);
    for (const label of some)
      label.case_id = spellings(label.case_id).find((id) => cases.has(id)) ?? label.case_id;
    const byAnswer = [...Map.groupBy(some, (label) => answerOf(label, cases.get(label.case_id)))];
    answers += byAnswer.length;
    for await (const [[{ trial }, given], outputs] of withOutputs(scope.team, byAnswer, ([answer]) => [
      answer,
    ])) {
      const case_id = given[0]?.case_id ?? "";
      const fingerprint = contentHash([
        case_id,
        cases.get(case_id)?.entry.input_hash,
        outputs.map(blindAnswer),
      ]).slice(0, 32);
      for (const label of given) {
        const { rater, tuning = false, model_labelled = null } = label;
        for (const [dimension, score] of Object.entries(label.scores)) {
          const scale = scaleOf(label, dimension, score, dimensions);
          const row = {
            run,
            case_id,
            trial,
            fingerprint,
            rater,
            dimension,
            score,
            scale,
            tuning,
            model_labelled,
            ...stamp,
          };
          const twin = rows.get(labelKey(row));
          if (twin && contentHash(twin) !== contentHash(row))
            refuse(label, `${rater} has another label for ${dimension} on this answer, further up.`);
          rows.set(labelKey(row), row);
        }
      }
    }
  }
  await putLabels(scope.team, scope.project.name, [...rows.values()]);
  return { answers, scores: rows.size };
}
