import type { JudgedPair, Page, PageQuery } from "@flipgate/schema";
import { readBodies, readStudyPlan, type StudyRecord } from "@flipgate/store";
import { requireJudgeVersion } from "../judges/versions.ts";
import type { Scope } from "../scope.ts";
import { pageOf } from "../studies/paging.ts";
import { type Contest, readDuels } from "./duels.ts";
import type { ContestPlan } from "./plan.ts";

/** What the judge said of each pair, in each order. */
export async function listJudgedPairs(
  { team }: Scope,
  study: StudyRecord,
  query: PageQuery,
): Promise<Page<JudgedPair>> {
  const judge = await requireJudgeVersion(team, study.project, study.judge, study.judge_version);
  async function* load(chosen: Contest[]): AsyncGenerator<JudgedPair> {
    const ids = chosen.map(({ case_id }) => case_id);
    const duels = await readDuels({ team, study, judge }, ids);
    const rows = ids.flatMap((id) => [duels.row(id, 0) ?? [], duels.row(id, 1) ?? []]).flat();
    const bodies = await readBodies<{ rationale?: string; error?: string }>(team, rows);
    for (const { case_id, category, answers } of chosen) {
      const said = (trial: number): { rationale?: string; error?: string } => {
        if (answers.includes(null)) return { error: "A run has no answer to this case" };
        const row = duels.row(case_id, trial);
        const { rationale, error } = (row && bodies[rows.indexOf(row)]) ?? {};
        return { rationale, error };
      };
      const { aFirst, bFirst } = duels.pair(case_id, 0);
      yield {
        case_id,
        category,
        a_first: { winner: aFirst, ...said(0) },
        b_first: { winner: bFirst, ...said(1) },
      };
    }
  }
  return pageOf((await readStudyPlan<ContestPlan>(team, study.id)).items, query, load);
}
