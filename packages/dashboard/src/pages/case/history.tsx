import type { CaseHistoryItem, Run } from "@flipgate/schema";
import type { ReactNode } from "react";
import { usePages } from "../../lib/api.ts";
import { Badge, Card, Empty, Loaded, LoadMore, Table, type Tone, When } from "../../ui/index.ts";
import { CaseLink } from "../run/links.tsx";

function tone({ passed, failed, errors }: CaseHistoryItem): Tone {
  if (failed + errors === 0) return "good";
  return passed + errors === 0 ? "bad" : "warn";
}

export function History({ run, id }: { run: Run; id: string }): ReactNode {
  const history = usePages("getCaseHistory", {
    project: run.project,
    name: run.dataset.name,
    query: { case_id: id, pipeline: run.pipeline, limit: 10 },
  });
  return (
    <Card title="History" flush>
      <Loaded query={history}>
        {(items) => (
          <Table
            label="This case, run by run"
            rows={items}
            rowKey={(item) => item.run}
            empty={<Empty title="No run has finished this case yet" />}
            columns={[
              {
                header: "Branch",
                wide: true,
                cell: (item) =>
                  item.run === run.id ? (
                    `${item.branch} (this run)`
                  ) : (
                    <CaseLink run={item.run} id={id}>
                      {item.branch}
                    </CaseLink>
                  ),
              },
              {
                header: "Passed",
                cell: (item) => (
                  <Badge tone={tone(item)}>
                    {item.passed} of {item.passed + item.failed + item.errors}
                  </Badge>
                ),
              },
              { header: "Dataset", optional: true, cell: (item) => `v${item.dataset_version}` },
              { header: "When", numeric: true, cell: (item) => <When time={item.created_at} /> },
            ]}
          />
        )}
      </Loaded>
      <LoadMore query={history} />
    </Card>
  );
}
