import type { Question } from "@flipgate/schema";

/** Code on this machine that answers questions. */
export interface Pipeline {
  /** How many questions it may be asked at once. This can rise after its first reply. */
  readonly concurrency: number;
  /** Gives the unchecked reply. A rejection is that case's error, unless it is PipelineStopped. */
  ask(question: Question): Promise<unknown>;
  close(): Promise<void>;
}

export interface PipelineLimits {
  concurrency?: number;
  timeoutMs: number;
}

/** The pipeline can answer nothing more, so the run must end. */
export class PipelineStopped extends Error {}
