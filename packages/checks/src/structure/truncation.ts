import { type Check, type Finding, fail, PASS, type Span, unknown } from "../check.ts";
import { countListItems } from "../prose/layout.ts";
import { codeFences } from "../prose/markdown.ts";
import type { Prose } from "../prose/prose.ts";
import { countWords } from "../prose/words.ts";
import { quote } from "../wording.ts";

const CUT_REASONS = /^(?:length|max_(?:output_)?tokens|content_filter|incomplete)$/i;
const CLOSED =
  /(?:[\p{Sentence_Terminal}\p{Pe}\p{Pf}\p{Extended_Pictographic}…"|]\ufe0f?[*_']{0,3}|```|~~~)$/u;
const DANGLING = /[,:;，、\p{Ps}-]$/u;
const WRITTEN_WITHOUT_STOPS = /[\p{sc=Thai}\p{sc=Lao}]$/u;
const LINK_OR_TAG = /^#|:\/\/|@/;
const SHORTEST_SENTENCE = 4;

function cutAt(problem: string, text: string): Finding {
  const span: Span = [Math.max(0, text.length - 60), text.length];
  return fail(`${problem}, after ${quote(text.slice(...span))}`, span);
}

function judgeEnding(prose: Prose): Finding {
  const text = prose.text.trimEnd();
  if (!("problem" in prose.json) && !prose.json.fence) return PASS;
  if (codeFences(text).at(-1)?.closed === false) return cutAt("Stops inside a code fence", text);
  if (/^\s*(?:\{\s*"|\[\s*[{"])/.test(text)) return cutAt("Stops inside JSON", text);
  const line = text.slice(text.lastIndexOf("\n") + 1);
  if (/^ *\d{1,2}[.)]$/.test(line) && text.includes(`${Number.parseInt(line, 10) - 1}${line.at(-1)} `))
    return cutAt("Stops at the number of a list item", text);
  if (CLOSED.test(text.slice(-8))) return PASS;
  const needsNoStop =
    countWords(line) < SHORTEST_SENTENCE ||
    countListItems(line) > 0 ||
    WRITTEN_WITHOUT_STOPS.test(line) ||
    LINK_OR_TAG.test(line.slice(line.lastIndexOf(" ") + 1));
  return DANGLING.test(line) || !needsNoStop
    ? cutAt("Stops in mid-sentence", text)
    : unknown(`The output has no finish_reason, and its last line does not tell: ${quote(line)}`);
}

export const notTruncated: Check<"not_truncated"> = {
  run({ reply: { finish_reason }, prose }) {
    if (!finish_reason) return judgeEnding(prose);
    return CUT_REASONS.test(finish_reason) ? cutAt(`Cut short (${finish_reason})`, prose.text) : PASS;
  },
};
