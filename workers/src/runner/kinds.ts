import type { Result } from "@flipgate/store";
import { openPairing, performPairing } from "../comparisons/pair-job.ts";
import type { Env } from "../env.ts";
import { openJudging, performJudging } from "../judges/judge-job.ts";
import { openSweepJobs, performSweepJob } from "../sweeper/sweep-job.ts";
import { openAnswers, performAnswer } from "./answer-job.ts";
import { performCall } from "./calls.ts";
import type { Job, Perform, Session } from "./job.ts";

/** Gives undefined once the work has ended. */
type Open = (env: Env, job: Job) => Promise<Session<unknown, unknown> | undefined>;

/** The kinds of job whose results are stored. */
export type RecordedKind = "answer" | "judge" | "pair" | "sweep";
export type Kind = RecordedKind | "call";

export const OPENERS: Record<RecordedKind, Open> = {
  answer: openAnswers,
  judge: openJudging,
  pair: openPairing,
  sweep: openSweepJobs,
};

export const PERFORMERS: Record<RecordedKind, Perform<never, never, Result>> &
  Record<Kind, Perform<never, never, unknown>> = {
  answer: performAnswer,
  judge: performJudging,
  pair: performPairing,
  sweep: performSweepJob,
  call: performCall,
};
