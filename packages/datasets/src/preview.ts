import type { Case, Preview } from "@flipgate/schema";
import { compareText, datasetHash, draftState } from "./identity.ts";

const SHOWN_CASES = 10;

/** What an upload of these cases would store. */
export function previewCases({ cases, notes }: { cases: Case[]; notes: string[] }): Preview {
  const categories = [...Map.groupBy(cases, (item) => item.category)].map(([name, members]) => ({
    name,
    cases: members.length,
  }));
  return {
    hash: datasetHash(cases),
    case_count: cases.length,
    draft_count: cases.filter(draftState).length,
    categories: categories.sort((a, b) => compareText(a.name, b.name)),
    notes,
    cases: cases.slice(0, SHOWN_CASES),
  };
}
