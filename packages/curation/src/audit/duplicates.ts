import type { Case } from "@flipgate/schema";
import { canonicalJson } from "@flipgate/schema/hash";
import { NearIndex } from "../similarity/near-index.ts";
import { subjectOf } from "../similarity/subject.ts";
import type { Template } from "../similarity/template.ts";
import { fingerprint } from "../similarity/text.ts";
import type { Findings } from "./findings.ts";

/** Returns a function to call with each case in turn, which reports those that repeat an earlier one. */
export function duplicateFinder(size: number, template: Template, findings: Findings): (item: Case) => void {
  const index = new NearIndex<{ id: string; context: number }>(size);
  return (item) => {
    const wording = template.wording(subjectOf(item));
    if (!wording.text) return;
    const mine = template.sketch(wording);
    const context = fingerprint(canonicalJson(item.context ?? {}));
    const match = index.closest(mine);
    index.add(mine, { id: item.id, context });
    if (!match) return;
    const { value: other, kind, similarity } = match;
    if (kind === "near")
      findings.add("near_duplicate", item.id, `close to ${other.id} (${similarity.toFixed(2)})`);
    else if (other.context === context) findings.add("duplicate", item.id, `the same as ${other.id}`);
    else findings.add("near_duplicate", item.id, `the input of ${other.id}, with another context`);
  };
}
