import { buildExample, pickExamples } from "@flipgate/reports";
import type { CaseOutcome, Example } from "@flipgate/schema";
import { readCase, type Team } from "@flipgate/store";
import { findAnswer } from "./answers.ts";
import type { Ledger } from "./ledger.ts";

/** The gravest newly failing cases, each with the baseline's answer beside the new one. */
export async function readExamples(
  team: Team,
  { run, cases }: Ledger,
  outcomes: CaseOutcome[],
): Promise<Example[]> {
  const hasBaseline = cases.values().some(({ baseline }) => baseline);
  const examples = pickExamples(outcomes, hasBaseline).map(async (outcome) => {
    const { entry, baseline } = cases.get(outcome.case_id) ?? {};
    if (!entry) return [];
    const [item, answer, before] = await Promise.all([
      readCase(team, run.project, entry.page, entry.id),
      findAnswer(team, run.id, entry.id),
      baseline && findAnswer(team, baseline.run, entry.id, ["pass", "fail"]),
    ]);
    return [buildExample(outcome, item, answer, before)];
  });
  return (await Promise.all(examples)).flat();
}
