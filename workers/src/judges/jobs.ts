import { combineScores } from "@flipgate/judge";
import type { Judge } from "@flipgate/schema";
import { type BodyRef, findResults, type JudgeRecord, type ResultRow, type Team } from "@flipgate/store";
import { endpointOf } from "@flipgate/targets";
import type { Job } from "../runner/job.ts";

/** What a job of kind `judge` adds to a Job. One piece of work uses one version of one judge. */
export interface JudgeOrder {
  project: string;
  name: string;
  version: number;
  seat: number;
  /** Part of the cache key, so that the trials of one answer are independent. */
  sample: number;
  cache: "use" | "bypass";
  /** No call may be made, so what the cache lacks is an error. */
  overBudget?: true;
}

/** A stored answer, and the key under which its scores are recorded. */
export interface Judging extends Pick<Job, "case_id" | "page" | "phase" | "trial"> {
  answer: BodyRef;
  /** Tells apart several sets of answers in one piece of work. */
  role?: string;
  cache?: JudgeOrder["cache"];
  /** The trial, unless given. */
  sample?: number;
}

export function scorerPrefix({ hash }: Pick<Judge, "hash">): string {
  return `judge:${hash.slice(0, 16)}:`;
}

/** The scorer holds the judge's hash, so scores of different versions never meet. */
export function judgeScorer(judge: Pick<Judge, "hash">, seat: number, role = ""): string {
  return `${scorerPrefix(judge)}${seat}${role && `:${role}`}`;
}

/** A job for each seat. The answer may be any run's. */
export function judgeJobs(
  { team, id }: { team: string; id: string },
  judge: JudgeRecord,
  { case_id, page, phase, trial, answer, role, cache = "use", sample = trial }: Judging,
): Job[] {
  const { project, name, version } = judge;
  return judge.targets.map((target, seat) => ({
    team,
    work: id,
    kind: "judge",
    endpoint: endpointOf(target),
    scorer: judgeScorer(judge, seat, role),
    case_id,
    page,
    phase,
    trial,
    answer: { batch: answer.batch, start: answer.start, size: answer.size },
    judge: { project, name, version, seat, sample, cache },
  }));
}

export interface Scored extends Pick<ResultRow, "case_id" | "phase" | "trial"> {
  /** Each seat's row, where it has one yet. Its body is a Judgement. */
  seats: (ResultRow | undefined)[];
  /** The mean over the seats. A dimension that is unscored is absent. */
  scores: Record<string, number>;
}

/** What a piece of work holds of a judge's scores for some cases, up to about a thousand. */
export async function findScores(
  team: Team,
  work: string,
  judge: Judge,
  caseIds: readonly string[],
  role?: string,
): Promise<Scored[]> {
  const found = new Map<string, Omit<Scored, "scores">>();
  for (const seat of judge.seats.keys()) {
    for (const row of await findResults(team, work, judgeScorer(judge, seat, role), caseIds)) {
      const { case_id, phase, trial } = row;
      const key = `${phase}/${trial}/${case_id}`;
      const scored = found.get(key) ?? { case_id, phase, trial, seats: judge.seats.map(() => undefined) };
      scored.seats[seat] = row;
      found.set(key, scored);
    }
  }
  return [...found.values()].map((scored) => ({
    ...scored,
    scores: combineScores(
      judge,
      scored.seats.map((row) => row?.scores),
    ),
  }));
}
