import type { Reason } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import type { Assessment } from "../assess.ts";
import { isScored, isSkipped } from "../subject.ts";
import { commands, ids } from "../wording.ts";

/** Missing evidence is never a pass. */
export function* coverage({ evidence, subjects, categories }: Assessment): Iterable<Reason> {
  const effect = "inconclusive";
  const skipped = subjects.filter(isSkipped).length;
  if (evidence.stoppedEarly || skipped > 0) {
    const message = `The run stopped early, with ${plural(skipped, "case")} not run.`;
    yield { code: "stopped_early", effect, message, command: commands.run };
  }
  if (!evidence.hasBaseline) {
    const message = "There is no baseline to compare with. Approve this run to make it the first.";
    yield { code: "no_baseline", effect, message, command: commands.approve(evidence.run) };
  }
  if (evidence.judged && subjects.length === 0) return;
  if (!subjects.some(isScored)) {
    yield {
      code: "nothing_scored",
      effect,
      message: "No case was scored.",
      command: commands.rerun(evidence.run),
    };
  } else if (evidence.hasBaseline && categories.every(({ compared }) => compared.length === 0)) {
    const message = "No case outside quarantine has a result in both this run and the baseline.";
    yield { code: "nothing_compared", effect, message, command: commands.approve(evidence.run) };
  }
}

export function* quarantine({ subjects }: Assessment): Iterable<Reason> {
  const failing = subjects.filter(({ gated, planned }) => !gated && planned.failed > 0);
  if (failing.length === 0) return;
  const message = `${plural(failing.length, "quarantined case")} failed, which does not count against the run.`;
  yield { code: "quarantined", effect: "notice", message, cases: ids(failing) };
}
