import type { Run } from "@flipgate/schema";
import type { ReactNode } from "react";
import { count } from "../../lib/format.ts";
import { Empty, StatusBadge, Table, When } from "../../ui/index.ts";
import { RunLink } from "../run/links.tsx";
import { isActive } from "../run/queries.ts";

function summary(run: Run): string {
  if (isActive(run)) return `${count(run.progress.done)} of ${count(run.progress.total)} answers`;
  return run.reasons[0]?.message ?? "Nothing regressed.";
}

export function RunsTable({ runs }: { runs: Run[] }): ReactNode {
  return (
    <Table
      label="Runs"
      rows={runs}
      rowKey={(run) => run.id}
      empty={<Empty title="No runs" command="flipgate run" />}
      columns={[
        {
          header: "Verdict",
          cell: (run) => (
            <StatusBadge status={run.status === "finished" && run.verdict ? run.verdict : run.status} />
          ),
        },
        {
          header: "Branch",
          cell: (run) => (
            <RunLink run={run.id} className="clipped">
              {run.branch}
            </RunLink>
          ),
        },
        {
          header: "Why",
          wide: true,
          optional: true,
          cell: (run) => (
            <span className="muted one-line" title={summary(run)}>
              {summary(run)}
            </span>
          ),
        },
        { header: "Dataset", optional: true, cell: ({ dataset }) => `${dataset.name} v${dataset.version}` },
        {
          header: "Passed",
          numeric: true,
          optional: true,
          cell: (run) => !isActive(run) && `${count(run.totals.passed)} / ${count(run.totals.cases)}`,
        },
        {
          header: "Started",
          numeric: true,
          cell: (run) => (
            <span className="muted">
              <When time={run.created_at} />
            </span>
          ),
        },
      ]}
    />
  );
}
