import {
  type Case,
  type CaseFilter,
  type CaseSummary,
  type Coverage,
  type DatasetVersion,
  FlipgateError,
  inputText,
  type Page,
  type PageQuery,
} from "@flipgate/schema";
import { readCase, readManifest } from "@flipgate/store";
import type { Scope } from "../scope.ts";

const EXCERPT = 200;
const DIFFICULTIES = 12;

export async function requireCase(
  { team, project }: Scope,
  version: DatasetVersion,
  id: string,
): Promise<Case> {
  const { entries } = await readManifest(team, project.name, version.hash);
  const entry = entries.find((one) => one.id === id);
  if (entry) return readCase(team, project.name, entry.page, id);
  throw new FlipgateError(
    "not_found",
    `Version ${version.version} of "${version.name}" has no case ${JSON.stringify(id)}.`,
  );
}

export async function listCases(
  { team, project }: Scope,
  { hash }: DatasetVersion,
  { cursor = "", limit, category, difficulty, drafts, search = "" }: PageQuery & CaseFilter,
): Promise<Page<CaseSummary>> {
  const matches = (await readManifest(team, project.name, hash)).entries.filter(
    (entry) =>
      entry.id > cursor &&
      (!category || entry.category === category) &&
      (!difficulty || entry.difficulty === difficulty) &&
      (!drafts || entry.draft) &&
      entry.id.toLowerCase().includes(search.toLowerCase()),
  );
  const items: CaseSummary[] = [];
  for (const { id, page, draft } of matches.slice(0, limit)) {
    const { category, difficulty, input, expect = {} } = await readCase(team, project.name, page, id);
    const excerpt = inputText(input).slice(0, EXCERPT).toWellFormed();
    items.push({ id, category, difficulty, draft, excerpt, checks: Object.keys(expect) });
  }
  return { items, next_cursor: (matches.length > limit && items.at(-1)?.id) || null };
}

export async function coverageOf({ team, project }: Scope, version: DatasetVersion): Promise<Coverage> {
  const active = (await readManifest(team, project.name, version.hash)).entries.filter(({ draft }) => !draft);
  const difficulties = [...Map.groupBy(active, (entry) => entry.difficulty)]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([name]) => name ?? [])
    .slice(0, DIFFICULTIES);
  const byCategory = Map.groupBy(active, (entry) => entry.category);
  const categories = version.categories.map(({ name }) => name);
  const counts = categories.map((name) => {
    const entries = byCategory.get(name) ?? [];
    const named = difficulties.map((level) => entries.filter((entry) => entry.difficulty === level).length);
    return [...named, named.reduce((rest, n) => rest - n, entries.length)];
  });
  return { categories, difficulties, counts };
}
