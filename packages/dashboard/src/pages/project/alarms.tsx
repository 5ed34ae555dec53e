import type { Alarm, Page } from "@flipgate/schema";
import type { UseQueryResult } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { count, sentence, UNKNOWN } from "../../lib/format.ts";
import { useProject } from "../../lib/location.ts";
import { useCan } from "../../lib/permissions.ts";
import { Card, Stat, StatusBadge, Table } from "../../ui/index.ts";

const SHOWN = 5;

function useAlarms(): UseQueryResult<Page<Alarm>> {
  return useApi(
    "listAlarms",
    { project: useProject(), query: { status: "unresolved" } },
    { enabled: useCan()("read_traces"), refetchInterval: 60_000 },
  );
}

export function AlarmCount(): ReactNode {
  const { data, error, isEnabled } = useAlarms();
  if (!isEnabled) return null;
  const acknowledged = data?.items.filter(({ status }) => status === "acknowledged").length;
  return (
    <Stat
      label="Unresolved alarms"
      value={data ? count(data.items.length) + (data.next_cursor ? "+" : "") : UNKNOWN}
      note={error ? "They could not be loaded" : data && `${count(acknowledged)} acknowledged`}
    />
  );
}

export function OpenAlarms(): ReactNode {
  const alarms = useAlarms().data?.items ?? [];
  if (alarms.length === 0) return null;
  return (
    <Card title="Alarms in production" description={alarms.length > SHOWN && `The newest ${SHOWN}`} flush>
      <Table
        label="Unresolved alarms"
        rows={alarms.slice(0, SHOWN)}
        rowKey={(alarm) => alarm.id}
        columns={[
          { header: "Status", cell: (alarm) => <StatusBadge status={alarm.status} /> },
          {
            header: "Signal",
            cell: ({ project, id, signal }) => (
              <Link to="/projects/$project/production/alarms/$id" params={{ project, id }}>
                {sentence(signal)}
              </Link>
            ),
          },
          { header: "What moved", wide: true, cell: (alarm) => alarm.message },
          { header: "Category", optional: true, cell: (alarm) => alarm.category ?? "All" },
          { header: "Since", numeric: true, optional: true, cell: (alarm) => alarm.start_day },
        ]}
      />
    </Card>
  );
}
