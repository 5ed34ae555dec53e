import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { useProject } from "../../lib/location.ts";
import { Card, Loaded, PageHeader, StatusBadge, Table, When } from "../../ui/index.ts";
import { FirstRun } from "./first-run.tsx";

export function ProjectPage(): ReactNode {
  const project = useProject();
  const runs = useApi("listRuns", { project });
  return (
    <>
      <PageHeader title={project} />
      <Loaded query={runs}>
        {({ items }) =>
          items.length === 0 ? (
            <FirstRun project={project} />
          ) : (
            <Card title="Latest runs" flush>
              <Table
                label="Runs"
                rows={items}
                rowKey={(run) => run.id}
                columns={[
                  { header: "Verdict", cell: (run) => <StatusBadge status={run.verdict ?? run.status} /> },
                  { header: "Branch", wide: true, cell: (run) => run.branch },
                  { header: "Started", cell: (run) => <When time={run.created_at} /> },
                ]}
              />
            </Card>
          )
        }
      </Loaded>
    </>
  );
}
