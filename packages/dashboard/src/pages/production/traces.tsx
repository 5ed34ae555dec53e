import { type Feedback, inputText } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { Link } from "@tanstack/react-router";
import { Radio } from "lucide-react";
import type { ReactNode } from "react";
import { useAll, useApi, usePages } from "../../lib/api.ts";
import { duration, sentence } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { Badge, Button, Card, Empty, Loaded, LoadMore, Select, Table } from "../../ui/index.ts";
import { dayLabel } from "./signals.ts";

const EXCERPT = 300;
const SIGNS = { flagged: "bad", regenerated: "warn", abandoned: "warn", converted: "good" } as const;

export function FeedbackBadges({ feedback }: { feedback: Feedback }): ReactNode {
  const { thumbs = "none" } = feedback;
  return (
    <span className="row">
      {thumbs !== "none" && <Badge tone={thumbs === "up" ? "good" : "bad"}>Thumbs {thumbs}</Badge>}
      {Object.entries(SIGNS).map(
        ([sign, tone]) =>
          feedback[sign as keyof Feedback] && (
            <Badge key={sign} tone={tone}>
              {sentence(sign)}
            </Badge>
          ),
      )}
    </span>
  );
}

function DayOfTraces({ project, day, days }: { project: string; day: string; days: ReactNode }): ReactNode {
  const [{ category, complaints }, setView] = useView();
  const categories = useApi("getTraffic", { project, day }).data?.categories ?? [];
  const traces = usePages("listTraces", {
    project,
    query: { day, category, complaints: Boolean(complaints) },
  });
  return (
    <>
      <div className="toolbar">
        {days}
        <Select
          label="Category"
          bare
          options={[["", "All categories"], ...categories.map(({ name }) => name)]}
          value={category ?? ""}
          onChange={(event) => setView({ category: event.target.value })}
        />
        <Button
          aria-pressed={Boolean(complaints)}
          onClick={() => setView({ complaints: complaints ? "" : "1" })}
        >
          Complaints only
        </Button>
      </div>
      <Card title={complaints ? "Flagged, or given a thumbs down" : "The day's sample"} flush>
        <Loaded query={traces}>
          {(rows) => (
            <Table
              label="Traces"
              rows={rows}
              rowKey={(row) => row.id}
              empty={<Empty title="No trace matches">Try another day or a wider filter.</Empty>}
              columns={[
                {
                  header: "Exchange",
                  wide: true,
                  cell: ({ id, input, output }) => (
                    <>
                      <Link
                        to="/projects/$project/production/trace"
                        params={{ project }}
                        search={{ id }}
                        className="clamp"
                      >
                        {inputText(input).slice(0, EXCERPT).trim() || id}
                      </Link>
                      <span className="clamp muted small">{output.text.slice(0, EXCERPT)}</span>
                    </>
                  ),
                },
                { header: "Feedback", cell: (row) => <FeedbackBadges feedback={row.feedback} /> },
                { header: "Category", optional: true, cell: (row) => row.category },
                {
                  header: "Latency",
                  optional: true,
                  numeric: true,
                  cell: (row) => duration(row.output.latency_ms),
                },
              ]}
            />
          )}
        </Loaded>
        <LoadMore query={traces} />
      </Card>
    </>
  );
}

export function TracesTab({ project }: { project: string }): ReactNode {
  const [view, setView] = useView();
  return (
    <Loaded query={useAll("listTraffic", { project })}>
      {(days) => {
        const day = view.day ?? days[0]?.day;
        if (!day)
          return (
            <Card>
              <Empty icon={Radio} title="No traces yet" command={`POST /v1/projects/${project}/traces`}>
                Send what production was asked and what it answered.
              </Empty>
            </Card>
          );
        const options = days.map(
          (one) => [one.day, `${dayLabel(one.day)} · ${plural(one.traces, "trace")}`] as const,
        );
        return (
          <DayOfTraces
            project={project}
            day={day}
            days={
              <Select
                label="Day"
                bare
                options={options}
                value={day}
                onChange={(event) => setView({ day: event.target.value })}
              />
            }
          />
        );
      }}
    </Loaded>
  );
}
