import type { Reason } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import { sumBy } from "../../statistics/descriptive.ts";
import type { Category } from "../assess.ts";
import { type Counts, scored } from "../counts.ts";
import { DEFAULT_REFUSAL_RISE } from "../limits.ts";
import { ids, points } from "../wording.ts";

export function* refusalRise({ name, answerable, refusals, limits }: Category): Iterable<Reason> {
  if (refusals.state !== "confirmed") return;
  const rate = (counts: Counts) => counts.refused / scored(counts);
  const before = sumBy(answerable, (subject) => rate(subject.before)) / answerable.length;
  const now = sumBy(answerable, (subject) => rate(subject.planned)) / answerable.length;
  yield {
    code: "refusal_rise",
    effect: "fail",
    message: `The refusal rate in ${name} rose from ${percent(before)} to ${percent(now)}; the limit is ${points(limits.max_refusal_rise ?? DEFAULT_REFUSAL_RISE)}.`,
    cases: ids(answerable.filter((subject) => rate(subject.planned) > rate(subject.before))),
  };
}
