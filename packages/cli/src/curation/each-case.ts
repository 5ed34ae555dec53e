import { type Case, messageOf, VERDICT_EXIT } from "@flipgate/schema";
import { warn } from "../terminal.ts";

/** Few enough that the largest cases fit in one request. */
const BATCH = 25;
/** The server keeps to the target's own concurrency; these only keep it supplied. */
const BATCHES_AT_ONCE = 3;
const SHOWN_ERRORS = 20;

export interface Outcome {
  cases: Case[];
  errors: { case_id: string; error: string }[];
}

/** Sends the cases in batches. A request that fails stops the work, but what came back before it is kept. */
export async function forEachCase(
  cases: readonly Case[],
  send: (cases: Case[]) => Promise<Outcome>,
): Promise<Outcome> {
  const outcome: Outcome = { cases: [], errors: [] };
  const waiting = [...cases];
  let failure: unknown;
  const work = async (): Promise<void> => {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, BATCH);
      try {
        const { cases: done, errors } = await send(batch);
        outcome.cases.push(...done);
        outcome.errors.push(...errors);
      } catch (error) {
        failure = error;
        for (const { id } of batch.concat(waiting.splice(0)))
          outcome.errors.push({ case_id: id, error: messageOf(error) });
      }
    }
  };
  await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, work));
  if (failure && outcome.cases.length === 0) throw failure;
  for (const { case_id, error } of outcome.errors.slice(0, SHOWN_ERRORS)) warn(`${case_id}: ${error}`);
  if (outcome.errors.length > 0) process.exitCode = VERDICT_EXIT.inconclusive;
  return outcome;
}
