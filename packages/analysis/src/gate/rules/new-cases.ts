import type { Reason } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import type { Assessment, Category } from "../assess.ts";
import { commands, ids } from "../wording.ts";

/** A case is new when the baseline has no result to compare it with: it was added or rewritten, or only errored. */
export function* newCases({ name, gated }: Category, { evidence }: Assessment): Iterable<Reason> {
  if (!evidence.hasBaseline) return;
  const failing = gated.filter(({ before, planned }) => !before && planned.failed > 0);
  const critical = failing.filter(({ entry }) => entry.critical);
  if (critical.length > 0) {
    const message = `${plural(critical.length, "new critical case")} failed in ${name}.`;
    yield { code: "critical_failure", effect: "fail", message, cases: ids(critical) };
  }
  const unexpected = failing.filter(({ entry }) => !entry.critical && !entry.known_failure);
  if (unexpected.length > 0) {
    yield {
      code: "new_failure",
      effect: "inconclusive",
      message: `${plural(unexpected.length, "case")} with no result in the baseline failed in ${name}. Fix the pipeline, mark each as a known_failure, or approve the run.`,
      cases: ids(unexpected),
      command: commands.approve(evidence.run),
    };
  }
}
