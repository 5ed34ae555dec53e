import type { ReactNode } from "react";
import { useAll, usePages } from "../../lib/api.ts";
import { count, sentence } from "../../lib/format.ts";
import { useProject, useView } from "../../lib/location.ts";
import {
  Card,
  Empty,
  Loaded,
  LoadMore,
  PageHeader,
  SearchField,
  Select,
  StatusBadge,
  Table,
  Tabs,
  When,
} from "../../ui/index.ts";
import { RunLink } from "../run/links.tsx";
import { RunsTable } from "./runs-table.tsx";

interface Listed {
  project: string;
  query: { dataset?: string; branch?: string };
}

function Runs(call: Listed): ReactNode {
  const runs = usePages("listRuns", call, { refetchInterval: 5000 });
  return (
    <Card flush>
      <Loaded query={runs}>{(items) => <RunsTable runs={items} />}</Loaded>
      <LoadMore query={runs} />
    </Card>
  );
}

function Baselines(call: Listed): ReactNode {
  const baselines = usePages("listBaselines", call);
  return (
    <Card flush>
      <Loaded query={baselines}>
        {(items) => (
          <Table
            label="Baselines"
            rows={items}
            rowKey={(item) => item.id}
            empty={<Empty title="No baselines">Open a finished run and approve it.</Empty>}
            columns={[
              {
                header: "Branch",
                cell: (item) => (
                  <RunLink run={item.run} className="clipped">
                    {item.branch}
                  </RunLink>
                ),
              },
              { header: "Reason", wide: true, cell: (item) => item.reason },
              {
                header: "Kind",
                optional: true,
                cell: (item) =>
                  item.status === "approved" ? sentence(item.kind) : <StatusBadge status={item.status} />,
              },
              { header: "Dataset", optional: true, cell: (item) => item.dataset },
              { header: "Trials", numeric: true, optional: true, cell: (item) => count(item.trials) },
              { header: "By", optional: true, cell: (item) => item.approved_by },
              { header: "When", numeric: true, cell: (item) => <When time={item.created_at} /> },
            ]}
          />
        )}
      </Loaded>
      <LoadMore query={baselines} />
    </Card>
  );
}

export function RunsPage(): ReactNode {
  const project = useProject();
  const [{ tab = "runs", dataset, branch }, setView] = useView();
  const datasets = useAll("listDatasets", { project }).data ?? [];
  const List = tab === "baselines" ? Baselines : Runs;
  return (
    <>
      <PageHeader
        title="Runs"
        actions={
          <>
            <Select
              bare
              label="Dataset"
              value={dataset ?? ""}
              onChange={({ target }) => setView({ dataset: target.value })}
              options={[["", "All datasets"], ...datasets.map(({ name }) => name)]}
            />
            <SearchField name="branch" label="Branch" />
          </>
        }
      />
      <Tabs
        label="Lists"
        value={tab}
        onChange={(id) => setView({ tab: id })}
        tabs={[
          { id: "runs", label: "Runs" },
          { id: "baselines", label: "Baselines" },
        ]}
      />
      <List
        project={project}
        query={{ dataset: dataset || undefined, branch: branch?.trim() || undefined }}
      />
    </>
  );
}
