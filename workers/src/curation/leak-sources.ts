import {
  defaultRole,
  examplePassages,
  type LeakSource,
  mapPages,
  SAME_MEANING,
  subjectOf,
  targetPassages,
} from "@flipgate/curation";
import type { DatasetSettings } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import { openCasePages, readExamples, type Surroundings } from "@flipgate/store";
import type { Scope } from "../scope.ts";

/** A source of which nothing has been read yet. */
export interface KnownSource {
  name: string;
  hash: string;
  open(): Promise<Omit<LeakSource, "name">>;
}

export function withDefaults(name: string, stored: Partial<DatasetSettings> | undefined): DatasetSettings {
  return { role: defaultRole(name), same_meaning: SAME_MEANING, ...stored };
}

/** The latest upload of each dataset with this role. */
export function headsWithRole(
  { heads, settings }: Surroundings,
  role: DatasetSettings["role"],
): [name: string, hash: string][] {
  return [...heads].filter(([name]) => withDefaults(name, settings.get(name)).role === role).sort();
}

export function leakSources({ team, project }: Scope, surroundings: Surroundings): KnownSource[] {
  const datasets = headsWithRole(surroundings, "dev").map(
    ([name, hash]): KnownSource => ({
      name: `dataset:${name}`,
      hash,
      open: async () => ({ subjects: mapPages(await openCasePages(team, project.name, hash), subjectOf) }),
    }),
  );
  const examples = surroundings.examples.map(
    ({ name, hash }): KnownSource => ({
      name: `examples:${name}`,
      hash,
      async open() {
        const passages = examplePassages((await readExamples(team, project.name, hash)).texts);
        return { subjects: () => [passages], isPrompt: true };
      },
    }),
  );
  const prompts = surroundings.prompts.flatMap(({ name, messages }): KnownSource[] => {
    const passages = targetPassages(messages);
    const open = async (): ReturnType<KnownSource["open"]> => ({
      subjects: () => [passages],
      isPrompt: true,
    });
    return passages.length > 0 ? [{ name: `target:${name}`, hash: contentHash(messages), open }] : [];
  });
  return [...datasets, ...examples, ...prompts];
}
