import { AlarmStatus } from "@flipgate/schema";
import { Link } from "@tanstack/react-router";
import { BellOff } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../../lib/api.ts";
import { sentence } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { Card, Empty, Loaded, LoadMore, Prose, Select, StatusBadge, Table } from "../../ui/index.ts";
import { alarmTitle, dayLabel } from "./signals.ts";

export function AlarmsTab({ project }: { project: string }): ReactNode {
  const [view, setView] = useView();
  const status = AlarmStatus.safeParse(view.status).data ?? "unresolved";
  const alarms = usePages("listAlarms", { project, query: { status } });
  return (
    <>
      <div className="toolbar">
        <Select
          label="Status"
          bare
          options={["unresolved", ...AlarmStatus.options].map((name) => [name, sentence(name)] as const)}
          value={status}
          onChange={(event) => setView({ status: event.target.value })}
        />
      </div>
      <Card flush>
        <Loaded query={alarms}>
          {(rows) => (
            <Table
              label="Alarms"
              rows={rows}
              rowKey={(row) => row.id}
              empty={
                <Empty icon={BellOff} title={`No ${status} alarms`}>
                  The nightly sweep opens one when a signal moves more than chance explains.
                </Empty>
              }
              columns={[
                { header: "Status", cell: (row) => <StatusBadge status={row.status} /> },
                {
                  header: "Alarm",
                  wide: true,
                  cell: (row) => (
                    <>
                      <Link to="/projects/$project/production/alarms/$id" params={{ project, id: row.id }}>
                        {alarmTitle(row)}
                      </Link>
                      <div className="muted small">
                        <Prose text={row.message} />
                      </div>
                    </>
                  ),
                },
                { header: "Kind", optional: true, cell: (row) => sentence(row.kind) },
                { header: "Since", optional: true, cell: (row) => dayLabel(row.start_day) },
              ]}
            />
          )}
        </Loaded>
        <LoadMore query={alarms} />
      </Card>
    </>
  );
}
