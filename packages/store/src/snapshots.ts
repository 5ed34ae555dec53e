import type { BaselineCase } from "@flipgate/schema";
import { sha256 } from "@flipgate/schema/hash";
import { getJson, putObject } from "./objects.ts";
import type { Team } from "./team.ts";

/** The whole text of a large baseline would not fit in memory beside its cases. */
const CASES_A_PART = 5_000;

export interface SnapshotCase extends BaselineCase {
  page: string;
}

/** Each part names the next, so the first one's name is a hash of them all. */
interface Part {
  cases: SnapshotCase[];
  next?: string;
}

function pathOf(project: string, name: string): string {
  return `projects/${project}/snapshots/${name}.json`;
}

/** Stores a baseline's cases, and gives the name by which to read them. */
export async function writeSnapshot(
  team: Team,
  project: string,
  cases: readonly SnapshotCase[],
): Promise<string> {
  let next: string | undefined;
  let end = cases.length;
  do {
    const start = Math.max(0, end - CASES_A_PART);
    const text = JSON.stringify({ cases: cases.slice(start, end), next } satisfies Part);
    next = sha256(text).slice(0, 32);
    await putObject(team, pathOf(project, next), text);
    end = start;
  } while (end > 0);
  return next;
}

export async function readSnapshot(
  team: Team,
  project: string,
  name: string | null | undefined,
): Promise<SnapshotCase[]> {
  const cases: SnapshotCase[] = [];
  for (let next = name; next; ) {
    const part = await getJson<Part>(team, pathOf(project, next));
    for (const item of part.cases) {
      // Neighbours mostly have the same run and page, and need only one copy of each.
      const last = cases.at(-1);
      if (last?.run === item.run) item.run = last.run;
      if (last?.page === item.page) item.page = last.page;
      cases.push(item);
    }
    next = part.next;
  }
  return cases;
}
