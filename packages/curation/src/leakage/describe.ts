import { CURATION_LIMITS, type Leak, type LeakReport, type Role } from "@flipgate/schema";

export const MEANING_NOTES: Record<LeakReport["by_meaning"], string> = {
  checked: "Inputs were compared by wording and by meaning.",
  no_target: "Inputs were compared by wording only: the project has no embeddings target.",
  too_many: `Leaks were sought by wording only: at most ${CURATION_LIMITS.embeddedTexts} texts are compared by meaning.`,
};

export function defaultRole(dataset: string): Role {
  return /(^|[-_.])dev$/i.test(dataset) ? "dev" : "golden";
}

export function describeLeak(leak: Leak): string {
  const likeness = {
    exact: "is the same as",
    near: `is close to (${leak.similarity})`,
    meaning: `means the same as (${leak.similarity})`,
  }[leak.kind];
  return `${leak.id}  ${leak.case_id} "${leak.excerpt}" ${likeness} ${leak.source}, ${leak.other_id} "${leak.other_excerpt}"`;
}
