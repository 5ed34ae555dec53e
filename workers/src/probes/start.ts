import { describeCase } from "@flipgate/datasets";
import { PROBE_ANSWERS, PROBE_ITEMS } from "@flipgate/judge";
import { contentHash } from "@flipgate/schema/hash";
import {
  ANSWER,
  findResults,
  newId,
  readManifest,
  recordResults,
  type StudyRecord,
  writeCases,
} from "@flipgate/store";
import type { Contest } from "../comparisons/duels.ts";
import { currentJudge } from "../judges/versions.ts";
import { toResult } from "../runner/result.ts";
import type { Scope } from "../scope.ts";
import { startStudy } from "../studies/lifecycle.ts";

/** Stores the probe's cases and answers as a run's would be, so that the judge meets them by its usual path. */
export async function startProbe(scope: Scope, judgeName: string): Promise<StudyRecord> {
  const { team, project } = scope;
  const judge = await currentJudge(team, project.name, judgeName);
  const id = newId("probe");
  const cases = PROBE_ITEMS.map((item) => item.case);
  const hash = contentHash(cases);
  const needs = { embeddings: false, tokenEmbeddings: false, scorers: [] };
  await writeCases(team, project.name, hash, cases, {
    entries: cases.map((item) => describeCase(item)),
    needs,
  });
  const answers = PROBE_ITEMS.flatMap((item) =>
    PROBE_ANSWERS.map((name, trial) => ({
      ...toResult({ status: "pass", output: { text: item.answers[name] }, refused: false, checks: [] }),
      scorer: ANSWER,
      case_id: item.case.id,
      phase: 0,
      trial,
      calls: 0,
    })),
  );
  await recordResults(team, id, answers);

  const { entries } = await readManifest(team, project.name, hash);
  const rows = await findResults(
    team,
    id,
    ANSWER,
    entries.map((entry) => entry.id),
  );
  const items = entries.map(
    ({ id: case_id, category, page }): Contest => ({
      case_id,
      category,
      page,
      answers: rows
        .filter((row) => row.case_id === case_id)
        .map(({ batch, start, size }) => ({ batch, start, size })),
    }),
  );
  return startStudy(scope, { kind: "probe", judge, runs: [], id }, { items });
}
