import { plural } from "@flipgate/schema/wording";
import { Link } from "@tanstack/react-router";
import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { useApi, usePages } from "../../lib/api.ts";
import { sentence } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { Card, Empty, Loaded, LoadMore, Notice, Prose, Select, StatusBadge } from "../../ui/index.ts";
import { DriftChart, DriftLegend } from "./drift-chart.tsx";
import { dayLabel, formatOf } from "./signals.ts";

function LastSweep({ project }: { project: string }): ReactNode {
  const sweep = useApi("listSweeps", { project, query: { limit: 1 } }).data?.items[0];
  if (!sweep) return null;
  if (sweep.problems.length > 0)
    return (
      <Notice tone="warn">
        The sweep of {dayLabel(sweep.day)} is incomplete. <Prose text={sweep.problems.join(" ")} />
      </Notice>
    );
  return (
    <p className="muted small">
      Latest sweep: {dayLabel(sweep.day)}, {sweep.status}, {sweep.sampled} of {plural(sweep.traces, "trace")}{" "}
      sampled.
    </p>
  );
}

export function DriftTab({ project }: { project: string }): ReactNode {
  const [view, setView] = useView();
  const query = usePages("listSeries", { project, query: { limit: 12 } });
  const alarms = useApi("listAlarms", { project, query: { limit: 200 } }).data?.items ?? [];
  return (
    <>
      <Loaded query={query}>
        {(all) => {
          const signals = [...new Set(all.map((series) => series.signal))];
          const signal = [view.signal, "pass_rate", signals[0]].find(
            (name) => name && signals.includes(name),
          );
          if (!signal)
            return (
              <Card>
                <Empty icon={Activity} title="No day has been swept yet" command="flipgate sweep">
                  Send traces from production. Each night a sample is scored, and its figures appear here.
                </Empty>
              </Card>
            );
          return (
            <>
              <div className="toolbar">
                <Select
                  label="Signal"
                  bare
                  options={signals.map((name) => [name, sentence(name)] as const)}
                  value={signal}
                  onChange={(event) => setView({ signal: event.target.value })}
                />
                <div className="push">
                  <DriftLegend />
                </div>
              </div>
              <div className="multiples">
                {all
                  .filter((series) => series.signal === signal)
                  .map((series) => {
                    const raised = alarms.filter(
                      (alarm) => alarm.signal === signal && alarm.category === series.category,
                    );
                    const open = raised.find((alarm) => alarm.status !== "resolved");
                    return (
                      <Card
                        key={series.category}
                        title={series.category}
                        description={`${formatOf(signal)(series.points.at(-1)?.rolling ?? null)} over 7 days`}
                        actions={
                          open && (
                            <Link
                              to="/projects/$project/production/alarms/$id"
                              params={{ project, id: open.id }}
                              aria-label={`The ${open.status} alarm in ${series.category}`}
                            >
                              <StatusBadge status={open.status} />
                            </Link>
                          )
                        }
                      >
                        <DriftChart series={series} alarms={raised} />
                      </Card>
                    );
                  })}
              </div>
              <LoadMore query={query} />
            </>
          );
        }}
      </Loaded>
      <LastSweep project={project} />
    </>
  );
}
