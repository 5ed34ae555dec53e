import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { api, useAction, useApi } from "../../lib/api.ts";
import { sentence } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { useCan } from "../../lib/permissions.ts";
import {
  Button,
  Card,
  Empty,
  Failure,
  Loaded,
  PageHeader,
  Prose,
  Table,
  Tabs,
  When,
} from "../../ui/index.ts";
import { RubricView } from "../review/rubric.tsx";
import { CalibrationView } from "./calibration.tsx";
import { ProbeView } from "./probes.tsx";
import { StudyPicker } from "./study.tsx";

interface Named {
  project: string;
  name: string;
}

const STUDIES = {
  calibration: {
    list: "listCalibrations",
    start: (judge: Named) => api.calibrateJudge({ ...judge, body: {} }),
    needs: "approve",
    action: "Calibrate",
    none: "Not calibrated yet",
    about:
      "Label some answers under Review, then calibrate. The judge scores the same answers, and the two are compared.",
    View: CalibrationView,
  },
  probes: {
    list: "listProbes",
    start: (judge: Named) => api.probeJudge(judge),
    needs: "configure",
    action: "Run probes",
    none: "Not probed yet",
    about:
      "Probes show whether the judge is swayed by order, by length, or by instructions planted in an answer.",
    View: ProbeView,
  },
} as const;

function Studies({ kind, ...judge }: Named & { kind: keyof typeof STUDIES }): ReactNode {
  const { list, start, needs, action, none, about, View } = STUDIES[kind];
  const [{ study }, setView] = useView();
  const studies = useApi(list, judge);
  const starting = useAction<{ id: string }>(
    () => start(judge),
    ({ id }) => setView({ study: id }),
  );
  const button = useCan()(needs) && (
    <Button variant="primary" busy={starting.isPending} onClick={() => starting.mutate()}>
      {action}
    </Button>
  );
  return (
    <Loaded query={studies}>
      {({ items }) => {
        const id = study ?? items[0]?.id;
        return (
          <>
            <div className="toolbar">
              {id && (
                <StudyPicker studies={items} value={id} onChange={(chosen) => setView({ study: chosen })} />
              )}
              <div className="push">{button}</div>
            </div>
            <Failure error={starting.error} />
            {id ? (
              <View {...judge} id={id} />
            ) : (
              <Card>
                <Empty title={none}>{about}</Empty>
              </Card>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function History(judge: Named): ReactNode {
  return (
    <Loaded query={useApi("getJudgeRights", judge)}>
      {({ history }) => (
        <Table
          label="History of the right to gate"
          rows={history}
          rowKey={(_, index) => index}
          empty={
            <Empty title="No history yet">Each grant or loss of the right to gate is recorded here.</Empty>
          }
          columns={[
            { header: "Dimension", cell: (row) => row.dimension },
            { header: "Event", cell: (row) => sentence(row.event) },
            { header: "Why", wide: true, cell: (row) => <Prose text={row.reason} /> },
            { header: "By", optional: true, cell: (row) => row.created_by },
            { header: "When", optional: true, cell: (row) => <When time={row.created_at} /> },
          ]}
        />
      )}
    </Loaded>
  );
}

const TABS = [
  { id: "calibration", label: "Calibration" },
  { id: "probes", label: "Bias probes" },
  { id: "rubric", label: "Rubric" },
  { id: "history", label: "History" },
];

export function JudgePage(): ReactNode {
  const { project, name } = useParams({ from: "/signed-in/projects/$project/judges/$name" });
  const [view, setView] = useView();
  const tab = TABS.find(({ id }) => id === view.tab)?.id ?? "calibration";
  const judge = useApi("getJudge", { project, name });
  return (
    <>
      <PageHeader
        title={name}
        parent={
          <Link to="/projects/$project/judges" params={{ project }}>
            Judges
          </Link>
        }
        description={
          judge.data &&
          `Version ${judge.data.version} · ${judge.data.seats.map((seat) => seat.model).join(", ")}`
        }
      />
      <Loaded query={judge}>
        {({ rubric }) => (
          <>
            <Tabs
              label="Judge"
              tabs={TABS}
              value={tab}
              onChange={(id) => setView({ tab: id, study: undefined })}
            />
            {(tab === "calibration" || tab === "probes") && (
              <Studies key={tab} kind={tab} project={project} name={name} />
            )}
            {tab === "rubric" && (
              <Card flush>
                <RubricView rubric={rubric} />
              </Card>
            )}
            {tab === "history" && (
              <Card flush>
                <History project={project} name={name} />
              </Card>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
