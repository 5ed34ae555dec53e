import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { count } from "../../lib/format.ts";
import { Card, HeatGrid, Loaded } from "../../ui/index.ts";
import type { Shown } from "./shown.tsx";

export function CoverageTab({ project, version: { name, hash }, pinned }: Shown): ReactNode {
  const query = useApi("getCoverage", { project, name, version: hash });
  return (
    <Card title="Cases by category and difficulty" description="Drafts are left out. A zero is a gap.">
      <Loaded query={query}>
        {({ categories, difficulties, counts }) => (
          <HeatGrid
            label="Coverage"
            corner="Category"
            rows={categories}
            columns={counts.some((row) => row.at(-1)) ? [...difficulties, "Other or unset"] : difficulties}
            counts={counts}
            cell={(value, row, column) => (
              <Link
                to="/projects/$project/datasets/$name"
                params={{ project, name }}
                search={{ version: pinned, category: categories[row], difficulty: difficulties[column] }}
              >
                {count(value)}
              </Link>
            )}
          />
        )}
      </Loaded>
    </Card>
  );
}
