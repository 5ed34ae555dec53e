import "./project.css";
import type { Run } from "@flipgate/schema";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { useProject } from "../../lib/location.ts";
import { Card, Loaded, PageHeader } from "../../ui/index.ts";
import { isActive } from "../run/queries.ts";
import { RunsTable } from "../runs/runs-table.tsx";
import { OpenAlarms } from "./alarms.tsx";
import { FirstRun } from "./first-run.tsx";
import { Headlines } from "./headlines.tsx";
import { Trends } from "./trends.tsx";

const LATEST = 6;

function Overview({ project, runs }: { project: string; runs: Run[] }): ReactNode {
  const settings = useApi("getProject", { project });
  return (
    <>
      <Headlines runs={runs} />
      <OpenAlarms />
      <Card
        title="Latest runs"
        actions={
          <Link to="/projects/$project/runs" params={{ project }}>
            All runs
          </Link>
        }
        flush
      >
        <RunsTable runs={runs.slice(0, LATEST)} />
      </Card>
      <Loaded query={settings}>
        {({ default_branch }) => <Trends runs={runs} defaultBranch={default_branch} />}
      </Loaded>
    </>
  );
}

export function ProjectPage(): ReactNode {
  const project = useProject();
  const runs = useApi(
    "listRuns",
    { project },
    {
      refetchInterval: ({ state: { data } }) =>
        data?.items.length === 0 || data?.items.some(isActive) ? 2000 : 15_000,
    },
  );
  return (
    <>
      <PageHeader title={project} />
      <Loaded query={runs}>
        {({ items }) =>
          items.length === 0 ? (
            <>
              <OpenAlarms />
              <FirstRun project={project} />
            </>
          ) : (
            <Overview project={project} runs={items} />
          )
        }
      </Loaded>
    </>
  );
}
