import { Link, Navigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useAll } from "../lib/api.ts";
import { useView } from "../lib/location.ts";
import { Card, Loaded, PageHeader, Table, When } from "../ui/index.ts";
import { FirstRun } from "./project/first-run.tsx";

export function ProjectsPage(): ReactNode {
  const [{ all }] = useView();
  const projects = useAll(
    "listProjects",
    {},
    { refetchInterval: ({ state }) => !state.data?.length && 3000 },
  );
  const [only, another] = projects.data ?? [];
  if (only && !another && !all)
    return <Navigate to="/projects/$project" params={{ project: only.name }} replace />;
  return (
    <>
      <PageHeader title="Projects" />
      <Loaded query={projects}>
        {(rows) =>
          rows.length === 0 ? (
            <FirstRun />
          ) : (
            <Card flush>
              <Table
                label="Projects"
                rows={rows}
                rowKey={(row) => row.name}
                columns={[
                  {
                    header: "Project",
                    wide: true,
                    cell: ({ name }) => (
                      <Link to="/projects/$project" params={{ project: name }}>
                        {name}
                      </Link>
                    ),
                  },
                  { header: "Default branch", cell: (row) => row.default_branch },
                  { header: "Created", optional: true, cell: (row) => <When time={row.created_at} /> },
                ]}
              />
            </Card>
          )
        }
      </Loaded>
    </>
  );
}
