import {
  countLabels,
  defaultPassScore,
  fitsScale,
  type RatedAnswer,
  type Yardstick,
} from "@flipgate/analysis";
import { CRITERIA, dimensionsOf } from "@flipgate/judge";
import {
  type CalibrationRequest,
  DEFAULT_THRESHOLDS,
  FlipgateError,
  type Judge,
  own,
  type SetAside,
} from "@flipgate/schema";
import { type BodyRef, findQueues, readRightEvents, type StudyRecord } from "@flipgate/store";
import { currentJudge, renewJudge } from "../judges/versions.ts";
import { requireRun } from "../runs/watch.ts";
import type { Scope } from "../scope.ts";
import { locateAnswers, requireEndedRun } from "../studies/answers.ts";
import { checkJudgements, startStudy } from "../studies/lifecycle.ts";
import { answerKey } from "../studies/scores.ts";
import { heldLabels, labelRules } from "./held.ts";
import { MOST_RUNS } from "./labels.ts";
import { needsRenewal } from "./rights.ts";

export interface Place {
  case_id: string;
  trial: number;
}

/** An answer to judge. `slot` tells apart the answers to one case, which may come from several runs. */
export interface Item extends Place {
  run: string;
  page: string;
  answer: BodyRef;
  slot: number;
}

export interface PlannedDimension extends Yardstick {
  set_aside: SetAside;
  /** The place in `items` of each answer that counts, with its raters' scores. */
  rated: [item: number, ratings: [string, number][]][];
}

/** The labels as they stood at the start, so that later ones cannot change a calibration half-way. */
export interface CalibrationPlan {
  items: Item[];
  dimensions: PlannedDimension[];
  fresh: boolean;
  /** Where all labels are of one run, and it has review queues. */
  sampling?: { run: string; queues: Place[][]; population: Place[]; judgedHere: boolean };
}

function refuse(message: string): never {
  throw new FlipgateError("invalid_request", message);
}

function checkPassScores(judge: Judge, { pass_scores = {} }: CalibrationRequest): void {
  for (const [name, score] of Object.entries(pass_scores)) {
    const scale = dimensionsOf(judge).find((dimension) => dimension.name === name)?.scale;
    if (!scale) refuse(`pass_scores: the rubric has no dimension ${JSON.stringify(name)}.`);
    if (!fitsScale(score, scale))
      refuse(`pass_scores: ${name} is ${score}, and its scale is ${scale.join(" to ")}.`);
  }
}

async function planSampling(
  scope: Scope,
  run: string,
  judgedHere: boolean,
): Promise<CalibrationPlan["sampling"]> {
  const queues = await findQueues(scope.team, scope.project.name, { run });
  if (queues.length === 0) return undefined;
  const cases = await locateAnswers(scope.team, await requireRun(scope, run));
  const population = [...cases].flatMap(([case_id, { answers }]) =>
    answers.map(({ trial }) => ({ case_id, trial })),
  );
  // A queue that left out tuned answers is a sample of the others only, and says nothing of the whole run.
  const whole = queues.filter((queue) => queue.population === population.length);
  return { run, queues: whole.map(({ items }) => items), population, judgedHere };
}

const placeKey = ({ run, case_id, trial }: Place & { run: string }): string =>
  `${run}/${answerKey(case_id, trial)}`;

async function locateItems(scope: Scope, wanted: (Place & { run: string })[]): Promise<Item[]> {
  const byRun = Map.groupBy(
    new Map(wanted.map((place) => [placeKey(place), place])).values(),
    ({ run }) => run,
  );
  if (byRun.size > MOST_RUNS)
    throw new FlipgateError(
      "too_large",
      `The labels are of ${byRun.size} runs; the limit is ${MOST_RUNS}. Name one run.`,
    );
  const slots = new Map<string, number>();
  const items: Item[] = [];
  for (const [run, places] of byRun) {
    const cases = await locateAnswers(
      scope.team,
      await requireRun(scope, run),
      places.map(({ case_id }) => case_id),
    );
    for (const { case_id, trial } of places) {
      const found = cases.get(case_id);
      const stored = found?.answers.find((answer) => answer.trial === trial);
      if (!found || !stored)
        throw new FlipgateError("conflict", `Run ${run} no longer holds its answer to ${case_id}.`);
      const slot = slots.get(case_id) ?? 0;
      slots.set(case_id, slot + 1);
      const { batch, start, size } = stored;
      items.push({ run, case_id, trial, slot, page: found.entry.page, answer: { batch, start, size } });
    }
  }
  return items;
}

export async function startCalibration(
  scope: Scope,
  name: string,
  request: CalibrationRequest,
): Promise<StudyRecord> {
  const { team, project } = scope;
  const judge = await currentJudge(team, project.name, name);
  checkPassScores(judge, request);
  if (request.run !== undefined) await requireEndedRun(scope, request.run);
  const [labels, rules, events] = await Promise.all([
    heldLabels(scope, { run: request.run }),
    labelRules(scope),
    readRightEvents(team, project.name, name),
  ]);
  const counted = dimensionsOf(judge)
    .filter(
      (dimension) => dimension !== CRITERIA || labels.some((label) => label.dimension === CRITERIA.name),
    )
    .map((dimension) => ({ ...dimension, ...countLabels(labels, dimension, rules) }));
  const rated: RatedAnswer[] = counted.flatMap(({ answers }) => answers);
  const runs = request.run === undefined ? [...new Set(rated.map(({ run }) => run))] : [request.run];

  const [only] = runs.length === 1 ? runs : [];
  const sampling =
    only === undefined ? undefined : await planSampling(scope, only, request.estimate === true);
  if (request.estimate && !sampling?.queues.length)
    refuse("estimate: it needs one run, with a review queue that was drawn from all of its answers.");
  const rest = sampling?.judgedHere
    ? sampling.population.map((place) => ({ ...place, run: sampling.run }))
    : [];
  checkJudgements(rest.length * judge.seats.length);
  const items = await locateItems(scope, [...rated, ...rest]);
  checkJudgements(items.length * judge.seats.length);

  const indexes = new Map(items.map((item, index) => [placeKey(item), index]));
  const dimensions = counted.map(
    ({ name, scale, answers, set_aside }): PlannedDimension => ({
      name,
      scale,
      set_aside,
      passScore: own(request.pass_scores, name) ?? defaultPassScore(scale),
      thresholds: { ...DEFAULT_THRESHOLDS, ...project.calibration },
      rated: answers.map((answer) => [indexes.get(placeKey(answer)) ?? -1, [...answer.ratings]]),
    }),
  );
  const plan: CalibrationPlan = { items, dimensions, sampling, fresh: request.fresh === true };
  const tested = needsRenewal(judge, events) ? await renewJudge(team, judge) : judge;
  return startStudy(scope, { kind: "calibration", judge: tested, runs }, plan);
}
