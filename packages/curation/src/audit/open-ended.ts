import { type Case, METRICS, type Metric } from "@flipgate/schema";
import { userText } from "../similarity/subject.ts";

const NGRAM_METRICS = METRICS.filter((metric) => metric !== "similarity" && metric !== "bertscore");
/** Tasks whose source text fixes most of the answer's words, for which these metrics were made. */
const BOUND_TASK =
  /translat|summar|extract|transcri|übersetz|zusammenfass|tradu[ciz]|r[eé]sum[eé]|перев[еео]д|翻[译訳譯]|摘要|总结|要約|번역|요약/iu;
/** About a dozen English words: a name, a date or one fact. */
const SHORT_ANSWER_BYTES = 80;

/** The word-overlap metrics that gate a case whose answer could be put well in many ways. */
export function misplacedMetrics(item: Case): Metric[] {
  const used = NGRAM_METRICS.filter((metric) => item.expect?.min_score?.[metric] !== undefined);
  if (used.length === 0) return [];
  const isShort = [item.reference ?? []]
    .flat()
    .every((text) => Buffer.byteLength(text) <= SHORT_ANSWER_BYTES);
  const system =
    typeof item.input === "string" ? "" : item.input.find(({ role }) => role === "system")?.content;
  const task = [item.category, item.tags, system, userText(item.input).slice(0, 200)].join(" ");
  return isShort || BOUND_TASK.test(task) ? [] : used;
}
