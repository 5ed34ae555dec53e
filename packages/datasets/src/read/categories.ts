import { invalid, quote } from "../values.ts";
import { type FileReader, locate } from "./file-reader.ts";
import type { Notes } from "./notes.ts";

const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s._-]+/g, "");

/** A slip in a category's name splits the category. That is refused where it would cost a case its defaults. */
export function checkCategories(files: FileReader[], used: Set<string>, notes: Notes): void {
  const spellings = Map.groupBy(used, likeness);
  const declared = new Map(
    files.flatMap(({ name, settings: { category, defaults, categories = {} } }) =>
      [(defaults && category) ?? [], Object.keys(categories)].flat().map((each) => [each, name]),
    ),
  );
  for (const [category, file] of declared)
    if (!used.has(category)) notes.add(file, `no case has the category ${quote(category)}.`);
  const withDefaults = new Map([...declared.keys()].map((name) => [likeness(name), name]));
  const seen = new Set<string>(declared.keys());
  for (const { name, cases, places } of files) {
    for (const [index, { id, category }] of cases.entries()) {
      if (seen.has(category)) continue;
      seen.add(category);
      const meant = withDefaults.get(likeness(category));
      if (meant !== undefined) {
        const problem = `category: ${quote(category)} would miss the defaults of ${quote(meant)}. Spell them alike.`;
        throw invalid(locate(name, places[index] ?? "", id), problem);
      }
      const [first = category] = spellings.get(likeness(category)) ?? [];
      if (first !== category)
        notes.add(name, `${quote(category)} and ${quote(first)} are separate categories.`, places[index]);
    }
  }
}
