import { Link } from "@tanstack/react-router";
import { Database } from "lucide-react";
import type { ReactNode } from "react";
import { useAll } from "../../lib/api.ts";
import { count } from "../../lib/format.ts";
import { useProject } from "../../lib/location.ts";
import { Card, Empty, Loaded, PageHeader, Table, When } from "../../ui/index.ts";
import { Upload } from "./upload.tsx";

export function DatasetsPage(): ReactNode {
  const project = useProject();
  const datasets = useAll("listDatasets", { project });
  return (
    <>
      <PageHeader title="Datasets" actions={<Upload />} />
      <Card flush>
        <Loaded query={datasets}>
          {(rows) => (
            <Table
              label="Datasets"
              rows={rows}
              rowKey={(row) => row.name}
              empty={
                <Empty icon={Database} title="No cases yet" command="flipgate push">
                  Upload a spreadsheet, or push the cases from your repository.
                </Empty>
              }
              columns={[
                {
                  header: "Dataset",
                  wide: true,
                  cell: ({ name }) => (
                    <Link to="/projects/$project/datasets/$name" params={{ project, name }}>
                      {name}
                    </Link>
                  ),
                },
                { header: "Newest", numeric: true, cell: (row) => `v${row.version}` },
                { header: "Cases", numeric: true, cell: (row) => count(row.case_count) },
                { header: "Drafts", numeric: true, cell: (row) => count(row.draft_count) },
                {
                  header: "Categories",
                  numeric: true,
                  optional: true,
                  cell: (row) => count(row.categories.length),
                },
                { header: "Changed", optional: true, cell: (row) => <When time={row.created_at} /> },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </>
  );
}
