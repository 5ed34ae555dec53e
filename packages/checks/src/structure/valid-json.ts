import { type Check, fail, PASS, type Span } from "../check.ts";
import { mask } from "../prose/markdown.ts";
import { excerpt } from "../wording.ts";

export const validJson: Check<"valid_json"> = {
  run({ prose: { text, json } }, form) {
    if ("problem" in json) return fail(json.problem);
    if (!json.fence || form === true) return PASS;
    if (form === "bare") return fail("The JSON is in a code fence", json.fence.outer);
    const start = mask(text, [json.fence.outer]).search(/\S/);
    const span: Span = [start, start + 1];
    return start < 0 ? PASS : fail(`There is text around the JSON: ${excerpt(text, span)}`, span);
  },
};
