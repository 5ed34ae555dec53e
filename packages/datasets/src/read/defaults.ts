import { type Expect, own } from "@flipgate/schema";
import type { FileSettings } from "../case-file.ts";
import { mergeExpect } from "../expectations.ts";
import { invalid } from "../values.ts";

export interface Source {
  name: string;
  settings: FileSettings;
}

/** The defaults of a file that names its category are that category's. */
function datasetLayer({ category, defaults }: FileSettings): Expect | undefined {
  return category === undefined ? defaults?.expect : undefined;
}

function categoryLayer({ category, defaults, categories }: FileSettings, name: string): Expect | undefined {
  return mergeExpect(category === name ? defaults?.expect : undefined, own(categories, name)?.expect);
}

/** Files without cases rank equally, so if two disagree the order of the upload must not decide. */
function agreed(shared: Source[], layer: (settings: FileSettings) => Expect | undefined): Expect | undefined {
  return shared.reduce<Expect | undefined>(
    (merged, { name, settings }) =>
      mergeExpect(merged, layer(settings), (check) => {
        throw invalid(name, `its default for ${check} differs from that of another file without cases.`);
      }),
    undefined,
  );
}

/** The checks that a case of `category` inherits from its own file and from the files without cases. */
export function defaultsFor(category: string, file: FileSettings, shared: Source[]): Expect | undefined {
  const layers = [
    agreed(shared, datasetLayer),
    file.defaults?.expect,
    agreed(shared, (settings) => categoryLayer(settings, category)),
    categoryLayer(file, category),
  ];
  return layers.reduce((base, over) => mergeExpect(base, over));
}
