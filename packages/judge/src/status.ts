import { type CaseEntry, type CheckResult, type Judge, own } from "@flipgate/schema";
import { CRITERIA } from "./rubrics.ts";

/**
 * The one check of a case that has no other. It passes only if every dimension was scored, none in the lower half of
 * its scale, and every criterion is met. It describes the case; the gate goes by the dimensions' means.
 */
export function checkByJudge(
  { rubric }: Pick<Judge, "rubric">,
  { criteria }: Pick<CaseEntry, "criteria">,
  scores: Record<string, number> | undefined,
): CheckResult {
  const floors = rubric.dimensions.map(({ name, scale }) => ({ name, floor: (scale[0] + scale[1]) / 2 }));
  if (criteria) floors.push({ name: CRITERIA.name, floor: 1 });
  const low = floors.find(({ name, floor }) => (own(scores, name) ?? floor) < floor);
  if (low) {
    const reason = `${low.name} is ${Number(own(scores, low.name)?.toFixed(2))}, under ${low.floor}`;
    return { name: "judge", status: "fail", reason };
  }
  const missing = floors.find(({ name }) => own(scores, name) === undefined);
  return missing
    ? { name: "judge", status: "error", reason: `There is no score for ${missing.name}` }
    : { name: "judge", status: "pass" };
}
