import type { Alarm } from "@flipgate/schema";
import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { dateTime, sentence } from "../../lib/format.ts";
import {
  Badge,
  Card,
  Facts,
  Loaded,
  Notice,
  PageHeader,
  Passage,
  Prose,
  Stat,
  StatusBadge,
} from "../../ui/index.ts";
import { AlarmActions } from "./alarm-actions.tsx";
import { DriftChart, DriftLegend } from "./drift-chart.tsx";
import { alarmTitle, dayLabel, formatOf } from "./signals.ts";

function Signal({ alarm, category }: { alarm: Alarm; category: string }): ReactNode {
  const query = useApi("listSeries", { project: alarm.project, query: { category, signal: alarm.signal } });
  if (query.data?.items.length === 0) return null;
  return (
    <Card title={sentence(alarm.signal)} actions={<DriftLegend />}>
      <Loaded query={query}>
        {({ items: [series] }) => series && <DriftChart series={series} alarms={[alarm]} />}
      </Loaded>
    </Card>
  );
}

function Examples({ alarm: { project, examples } }: { alarm: Alarm }): ReactNode {
  return (
    <Card title="Examples" description="The worst first" flush>
      <div className="entries">
        {examples.map(({ day, trace_id, case_id, reason, input, output }) => (
          <div key={`${day} ${trace_id ?? case_id}`} className="stack tight">
            <div className="row between">
              <span className="toned" data-tone="bad">
                {reason}
              </span>
              <span className="muted small">
                {dayLabel(day)} ·{" "}
                {trace_id ? (
                  <Link
                    to="/projects/$project/production/trace"
                    params={{ project }}
                    search={{ id: trace_id }}
                  >
                    Open the trace
                  </Link>
                ) : (
                  case_id
                )}
              </span>
            </div>
            <div className="columns">
              {input !== undefined && <Passage label="Question">{input}</Passage>}
              {output !== undefined && <Passage label="Answer">{output}</Passage>}
            </div>
          </div>
        ))}
      </div>
    </Card>
  );
}

function Details({ alarm }: { alarm: Alarm }): ReactNode {
  const { acknowledged, resolution, expected, observed, category } = alarm;
  const format = formatOf(alarm.signal);
  return (
    <>
      <Notice tone={resolution ? "neutral" : "warn"}>
        <Prose text={alarm.message} />
      </Notice>
      <Facts
        items={[
          ["Opened", dateTime(alarm.opened_at)],
          ["Acknowledged", acknowledged && `by ${acknowledged.by}, ${dateTime(acknowledged.at)}`],
          [
            "Resolved",
            resolution &&
              `by ${resolution.by}, ${dateTime(resolution.at)}${resolution.new_normal ? ", as the new normal" : ""}`,
          ],
          ["Reason", resolution?.reason],
          ["Guarded by", alarm.cases.join(", ")],
        ]}
      />
      <div className="stats">
        {observed !== null && <Stat label="Observed" value={format(observed)} />}
        {expected !== null && <Stat label="Expected" value={format(expected)} />}
        <Stat label="Likely start" value={dayLabel(alarm.start_day)} />
        <Stat label="Last seen" value={dayLabel(alarm.last_day)} />
      </div>
      {category !== null && <Signal alarm={alarm} category={category} />}
      {alarm.examples.length > 0 && <Examples alarm={alarm} />}
    </>
  );
}

export function AlarmPage(): ReactNode {
  const { project, id } = useParams({ from: "/signed-in/projects/$project/production/alarms/$id" });
  const query = useApi("getAlarm", { project, id });
  const alarm = query.data;
  return (
    <>
      <PageHeader
        title={alarm ? alarmTitle(alarm) : "Alarm"}
        parent={
          <Link to="/projects/$project/production" params={{ project }} search={{ tab: "alarms" }}>
            Alarms
          </Link>
        }
        badge={
          alarm && (
            <>
              <StatusBadge status={alarm.status} />
              {alarm.recovered && <Badge tone="good">Recovered</Badge>}
            </>
          )
        }
        actions={alarm && <AlarmActions alarm={alarm} />}
      />
      <Loaded query={query}>{(data) => <Details alarm={data} />}</Loaded>
    </>
  );
}
