import { validateCase } from "@flipgate/checks";
import { tidyCase } from "@flipgate/datasets";
import { type Case, FlipgateError, frozenChunks, type Output } from "@flipgate/schema";
import { canHoldChunks, withChunks } from "./negatives/kind.ts";
import { NEGATIVE_TAG } from "./negatives/negatives.ts";

/** A negative's chunks were planted, and a live retriever would take the test out of it. */
export function isFreezable(item: Case): boolean {
  return canHoldChunks(item) && !item.tags?.includes(NEGATIVE_TAG);
}

/** The case with the chunks that were just retrieved. It throws rather than leave the case worse than it was. */
export function refreeze(item: Case, { retrieved_chunks }: Output): Case {
  const kept = (problem: string): FlipgateError => new FlipgateError("upstream", problem);
  if (!canHoldChunks(item)) throw kept("Its context is not an object, so it cannot hold chunks");
  if (!retrieved_chunks) throw kept("The target's answer has no retrieved_chunks");
  // An index that is down or half rebuilt answers like this too.
  if (retrieved_chunks.length === 0 && frozenChunks(item).length > 0)
    throw kept("The retriever found nothing");
  // Scores and timings differ on every call, and would make every case look edited.
  const chunks = retrieved_chunks.map(({ id, text, ...rest }) => {
    const stable = Object.entries(rest).filter(([, value]) => typeof value === "string");
    return (
      frozenChunks(item).find((old) => old.id === id && old.text === text) ?? {
        id,
        text,
        ...Object.fromEntries(stable),
      }
    );
  });
  const fresh = tidyCase({ ...item, context: withChunks(item, chunks) });
  const [problem] = validateCase(fresh);
  if (problem) throw kept(`With the new chunks, ${problem}`);
  return fresh;
}
