import { type Answer, frozenChunks, type Retrieval } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import { findSweepPlan, openTeam, type Result, readCase, readSpecimenOutputs } from "@flipgate/store";
import { systemPromptOf } from "@flipgate/targets";
import type { Env } from "../env.ts";
import { performAnswer, SCORING_ONLY } from "../runner/answer-job.ts";
import { openCheckConnections } from "../runner/check-services.ts";
import { type Job, NO_ENDPOINT, type Session } from "../runner/job.ts";
import { openConnection } from "../targets/connections.ts";
import type { SweepPlan } from "./plan.ts";
import { findActiveSweep, SCORERS } from "./work.ts";

/** Beside a golden answer's scores: digests of the ids that were retrieved, and of the case's frozen ones. */
export const RETRIEVED = "@retrieved";
export const FROZEN = "@frozen";

type Shared = Omit<Parameters<typeof performAnswer>[1], "retrieval">;
type Input = Parameters<typeof performAnswer>[2] & { retrieval: Retrieval };

/** A run's answer jobs, with a sweep's plan in place of a run's: they check a trace, or ask a golden case. */
export async function openSweepJobs(env: Env, job: Job): Promise<Session<Shared, Input> | undefined> {
  const team = openTeam(env, job.team);
  const sweep = await findActiveSweep(team, job.work);
  const plan = sweep && (await findSweepPlan<SweepPlan>(team, job.work));
  if (!plan) return undefined;
  const golden = job.endpoint === NO_ENDPOINT ? undefined : plan.golden;
  const target = golden?.target;
  return {
    policy: target ? { concurrency: target.concurrency, retries: target.retries } : SCORING_ONLY,
    shared: {
      team: team.id,
      connection: target && (await openConnection(env, team, target)),
      checks: await openCheckConnections(env, team, (golden ?? plan).checkTargets),
      systemPrompt: plan.golden && systemPromptOf(plan.golden.target),
      redacted: !target,
      commit: null,
      prices: target?.prices,
    },
    async load({ page, case_id, scorer }) {
      const item = await readCase(team, sweep.project, page, case_id);
      // A bare model retrieves nothing, so it gets the frozen chunks.
      if (target)
        return { item, retrieval: scorer === SCORERS.live && target.type === "http" ? "live" : "frozen" };
      const output = (await readSpecimenOutputs(team, page)).get(case_id);
      return {
        item,
        retrieval: "frozen",
        stored: true,
        supplied: output ? { output } : { error: "The trace is gone" },
      };
    },
  };
}

function digest(ids: string[]): number {
  return Number.parseInt(contentHash([...new Set(ids)].sort()).slice(0, 12), 16);
}

export async function performSweepJob(env: Env, shared: Shared, input: Input): Promise<Result> {
  const result = await performAnswer(env, { ...shared, retrieval: input.retrieval }, input);
  if (input.stored) return result;
  const { output } = JSON.parse(result.body) as Answer;
  const retrieved = output?.retrieved_chunk_ids ?? output?.retrieved_chunks?.map(({ id }) => id);
  const frozen =
    shared.connection?.target.type === "http" ? frozenChunks(input.item).map(({ id }) => id) : [];
  const scores = {
    ...(retrieved && { [RETRIEVED]: digest(retrieved) }),
    ...(frozen.length > 0 && { [FROZEN]: digest(frozen) }),
  };
  return { ...result, scores };
}
