import { Link } from "@tanstack/react-router";
import { ClipboardCheck, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi, usePages } from "../../lib/api.ts";
import { UNKNOWN } from "../../lib/format.ts";
import { useProject } from "../../lib/location.ts";
import { useCan } from "../../lib/permissions.ts";
import { Button, Card, Empty, Loaded, LoadMore, Meter, PageHeader, Table, When } from "../../ui/index.ts";
import { NewQueue } from "./new-queue.tsx";

const SHORT = { limit: 10 };

function QueueProgress({ project, id }: { project: string; id: string }): ReactNode {
  const { data } = useApi("getReviewQueue", { project, id });
  return data ? <Meter label="Labelled" done={data.labelled} total={data.size} /> : UNKNOWN;
}

function PairProgress({ project, id }: { project: string; id: string }): ReactNode {
  const reviewed = useApi("getComparison", { project, id }).data?.reviewed;
  if (!reviewed) return UNKNOWN;
  const total = reviewed.done + reviewed.pending;
  return total ? (
    <Meter label="Settled" done={reviewed.done} total={total} />
  ) : (
    <span className="muted">Nothing to settle</span>
  );
}

interface WorkLinkProps {
  kind: "queues" | "pairs";
  id: string;
  children: ReactNode;
}

/** The end of the id tells rows apart. The run's name would too, but a reviewer must not know it. */
function WorkLink({ kind, id, children }: WorkLinkProps): ReactNode {
  const project = useProject();
  return (
    <>
      {useCan()("label") ? (
        <Link to={`/projects/$project/review/${kind}/$id`} params={{ project, id }}>
          {children}
        </Link>
      ) : (
        children
      )}{" "}
      <span className="muted small">{id.slice(-6)}</span>
    </>
  );
}

export function ReviewPage(): ReactNode {
  const project = useProject();
  const queues = usePages("listReviewQueues", { project, query: SHORT });
  const comparisons = usePages("listComparisons", { project, query: SHORT });
  const [drawing, setDrawing] = useState(false);
  return (
    <>
      <PageHeader
        title="Review"
        description="People's scores are what a judge is measured against."
        actions={
          useCan()("label") && (
            <Button variant="primary" icon={Plus} onClick={() => setDrawing(true)}>
              New queue
            </Button>
          )
        }
      />
      <Card title="Answers to label" flush>
        <Loaded query={queues}>
          {(rows) => (
            <Table
              label="Review queues"
              rows={rows}
              rowKey={(row) => row.id}
              empty={
                <Empty icon={ClipboardCheck} title="No queue yet">
                  A queue is a random sample of a run's answers, which people score blind.
                </Empty>
              }
              columns={[
                {
                  header: "Queue",
                  wide: true,
                  cell: ({ id, judge }) => (
                    <WorkLink kind="queues" id={id}>
                      Label for {judge}
                    </WorkLink>
                  ),
                },
                { header: "Labelled", cell: ({ id }) => <QueueProgress project={project} id={id} /> },
                { header: "Drawn by", optional: true, cell: (row) => row.created_by },
                { header: "Created", optional: true, cell: (row) => <When time={row.created_at} /> },
              ]}
            />
          )}
        </Loaded>
        <LoadMore query={queues} />
      </Card>
      <Card title="Pairs to settle" flush>
        <Loaded query={comparisons}>
          {(rows) => (
            <Table
              label="Comparisons"
              rows={rows.filter((row) => row.status === "finished")}
              rowKey={(row) => row.id}
              empty={
                <Empty title="No pairs yet">
                  When a judge compares two runs, the pairs that it cannot decide come here.
                </Empty>
              }
              columns={[
                {
                  header: "Comparison",
                  wide: true,
                  cell: ({ id, judge }) => (
                    <WorkLink kind="pairs" id={id}>
                      Settle for {judge}
                    </WorkLink>
                  ),
                },
                { header: "Settled", cell: ({ id }) => <PairProgress project={project} id={id} /> },
                { header: "Started by", optional: true, cell: (row) => row.created_by },
                { header: "Created", optional: true, cell: (row) => <When time={row.created_at} /> },
              ]}
            />
          )}
        </Loaded>
        <LoadMore query={comparisons} />
      </Card>
      {drawing && <NewQueue project={project} onClose={() => setDrawing(false)} />}
    </>
  );
}
