import type { HeldLabel, LabelRules } from "@flipgate/analysis";
import { FlipgateError } from "@flipgate/schema";
import { findTunedAnswers, type LabelFilter, readLabels } from "@flipgate/store";
import type { Scope } from "../scope.ts";
import { MOST_SCORES, projectJudges } from "./labels.ts";

export async function heldLabels(
  { team, project }: Scope,
  filter: LabelFilter,
  caseIds?: readonly string[],
): Promise<HeldLabel[]> {
  const labels: HeldLabel[] = [];
  for await (const rows of readLabels(team, project.name, filter, caseIds)) {
    labels.push(...rows);
    if (labels.length > MOST_SCORES)
      throw new FlipgateError(
        "too_large",
        `More than ${MOST_SCORES} scores are held. Use one run's labels, or delete some.`,
      );
  }
  return labels;
}

/** What keeps a label from counting, anywhere in the project. */
export async function labelRules(scope: Scope): Promise<LabelRules> {
  const [tuned, judges] = await Promise.all([
    findTunedAnswers(scope.team, scope.project.name),
    projectJudges(scope),
  ]);
  const models = judges.flatMap(({ name, seats }) => [name, ...seats.map(({ model }) => model)]);
  return {
    tuned: new Set(tuned.map(({ fingerprint }) => fingerprint)),
    models: new Set(models.map((name) => name.toLowerCase())),
  };
}
