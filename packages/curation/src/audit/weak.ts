import { scoreAnswer } from "@flipgate/checks";
import {
  type Case,
  type Checks,
  type Expect,
  frozenChunks,
  type Reply,
  type TurnOutput,
} from "@flipgate/schema";

const WORDS = "purple gravel of the sleepy teapot folds a window and hums to seven marble onions".split(" ");
const USUAL_WORDS = 20;
const MOST_WORDS = 5000;

function nonsenseReply({ min_words = 1, max_words = MOST_WORDS }: Checks): Reply {
  const length = Math.min(Math.max(min_words, USUAL_WORDS), max_words, MOST_WORDS);
  const text = Array.from({ length }, (_, at) => WORDS[at % WORDS.length]).join(" ");
  return {
    text: text && `P${text.slice(1)}.`,
    finish_reason: "stop",
    latency_ms: 0,
    cost_usd: 0,
    tool_calls: [],
  };
}

function nonsenseTurn(item: Case, expect: Expect = {}): TurnOutput {
  const stages = Object.entries(expect.stages ?? {}).map(([name, checks]) => [name, nonsenseReply(checks)]);
  // A pipeline that babbles still cites what it was given, so a citation alone proves nothing of the answer.
  const cited_chunk_ids = frozenChunks(item)
    .slice(0, 1)
    .map(({ id }) => id);
  return { ...nonsenseReply(expect), cited_chunk_ids, stages: Object.fromEntries(stages) };
}

/** Checks that need a model or a scorer end in an error here, so their cases are never called weak. */
export async function isWeak(item: Case): Promise<boolean> {
  const turns = item.turns?.map(({ expect }) => nonsenseTurn(item, expect));
  const { status } = await scoreAnswer(item, { ...nonsenseTurn(item, item.expect), turns });
  return status === "pass";
}
