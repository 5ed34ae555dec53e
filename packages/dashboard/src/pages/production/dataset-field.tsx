import type { ReactNode } from "react";
import { useAll } from "../../lib/api.ts";
import { Loaded, Select } from "../../ui/index.ts";

/** Chooses the dataset that a new case goes into. */
export function DatasetField({
  project,
  preferred = "golden",
}: {
  project: string;
  preferred?: string;
}): ReactNode {
  return (
    <Loaded query={useAll("listDatasets", { project })}>
      {(all) => (
        <Select
          label="Dataset"
          name="dataset"
          options={all.length > 0 ? all.map(({ name }) => name) : [preferred]}
          defaultValue={preferred}
        />
      )}
    </Loaded>
  );
}
