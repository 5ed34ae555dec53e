import { validateCase } from "@flipgate/checks";
import { type Case, type Expect, LIMITS } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import { joinAnswers } from "../dialects/mt-bench.ts";
import { mergeExpect, tidyExpect } from "../expectations.ts";
import { byId, comparable, compareText, draftState, inputHash } from "../identity.ts";
import { invalid, quote, tooLarge } from "../values.ts";
import { checkCategories } from "./categories.ts";
import { defaultsFor } from "./defaults.ts";
import { type FileReader, locate, UNSET } from "./file-reader.ts";
import type { Notes } from "./notes.ts";
import { Allowance } from "./size.ts";

function applyDefaults(files: FileReader[], notes: Notes): void {
  const shared = files.filter((file) => file.cases.length === 0);
  const allowance = new Allowance();
  const categories = new Set<string>();
  for (const file of files) {
    let unchecked = 0;
    const inherited = new Map<string, Expect | undefined>();
    for (const [index, item] of file.cases.entries()) {
      const where = locate(file.name, file.places[index] ?? "", item.id);
      if (item.category === UNSET) item.category = file.settings.category ?? "default";
      if (categories.add(item.category).size > LIMITS.categories) {
        throw tooLarge(where, `a dataset holds at most ${LIMITS.categories} categories.`);
      }
      if (!inherited.has(item.category)) {
        const defaults = defaultsFor(item.category, file.settings, shared);
        inherited.set(item.category, defaults && tidyExpect(defaults));
      }
      const expect = mergeExpect(inherited.get(item.category), item.expect);
      if (expect) item.expect = expect;
      allowance.countCase(item, where);
      const problems = validateCase(item);
      if (problems.length > 0) throw invalid(where, problems.slice(0, 5).join("; "));
      if (draftState(item) === "unchecked") unchecked++;
    }
    if (unchecked > 0)
      notes.add(
        file.name,
        `${unchecked} of ${file.cases.length} cases have nothing to check yet, and are drafts.`,
      );
  }
  checkCategories(files, categories, notes);
}

/** An id comes from what the target sees, so it survives a change to the checks and to the order of rows. */
function assignIds(cases: Case[]): void {
  const unnamed = cases.filter((item) => item.id === UNSET);
  for (const item of unnamed) item.id = `case-${inputHash(item).slice(0, 12)}`;
  unnamed.sort(byId);
  const repeats = unnamed.filter(
    (item, at) => item.id === unnamed[at - 1]?.id || item.id === unnamed[at + 1]?.id,
  );
  for (const [id, twins] of Map.groupBy(repeats, (item) => item.id)) {
    const ranked = twins.map((item) => ({ item, hash: contentHash(comparable(item)) }));
    ranked.sort((a, b) => compareText(a.hash, b.hash));
    for (const [rank, { item }] of ranked.entries()) if (rank > 0) item.id = `${id}-${rank + 1}`;
  }
}

function refuseRepeat(files: FileReader[], id: string): never {
  const [first, second = ""] = files.flatMap(({ name, cases, places }) =>
    cases.flatMap((item, index) => (item.id === id ? `${name}, ${places[index]}` : [])),
  );
  throw invalid(second, `id: ${quote(id)} is repeated; it is also the id of ${first}.`);
}

/** Joins the files of an upload into finished cases, in order of id. */
export function resolve(files: FileReader[], notes: Notes): Case[] {
  joinAnswers(files);
  const cases = files.flatMap((file) => file.cases);
  if (cases.length === 0) {
    throw invalid(
      files.map((file) => file.name).join(", ") || "The upload",
      "no cases; a dataset cannot be empty.",
    );
  }
  applyDefaults(files, notes);
  assignIds(cases);
  cases.sort(byId);
  const repeated = cases.find((item, index) => item.id === cases[index - 1]?.id);
  return repeated ? refuseRepeat(files, repeated.id) : cases;
}
