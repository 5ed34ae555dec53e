import { type AlarmCases, type Case, inputText } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { type ReactNode, useState } from "react";
import { api, useAction, useApi } from "../../lib/api.ts";
import {
  Badge,
  Button,
  Card,
  Checkbox,
  Dialog,
  Failure,
  type Fields,
  Form,
  Loaded,
  Notice,
  Table,
} from "../../ui/index.ts";
import { ExpectationFields } from "../datasets/expectation-fields.tsx";
import { fromText } from "../datasets/expectations.ts";
import { EditorLink, KeepInFiles } from "../datasets/shown.tsx";
import { DatasetField } from "./dataset-field.tsx";

function Draft({ item, chosen }: { item: Case; chosen: boolean }): ReactNode {
  const [open, setOpen] = useState(chosen);
  const question = <span className="clamp strong">{inputText(item.input) || item.id}</span>;
  return (
    <div className="stack">
      <Checkbox name={item.id} checked={open} onChange={() => setOpen(!open)} label={question} />
      {open && <ExpectationFields expect={item.expect} prefix={`${item.id}/`} />}
    </div>
  );
}

function Replays({ result: { replays, leaks, version } }: { result: AlarmCases }): ReactNode {
  return (
    <>
      {leaks.open_count > 0 && (
        <Notice tone="warn">
          {plural(leaks.open_count, "leak")}:{" "}
          {leaks.open.map((leak) => `${leak.case_id} is in ${leak.source}`).join("; ")}.
        </Notice>
      )}
      <Card title="Would the gate have caught it?" flush>
        <Table
          label="Replays"
          rows={replays}
          rowKey={(row) => row.case_id}
          columns={[
            {
              header: "Replay",
              cell: ({ caught }) =>
                caught ? (
                  <Badge tone="good">Caught</Badge>
                ) : (
                  <Badge tone="warn">{caught === null ? "Unknown" : "Missed"}</Badge>
                ),
            },
            {
              header: "Case",
              wide: true,
              cell: ({ case_id, reason, covered_by }) => (
                <>
                  {version ? <EditorLink dataset={version.name} id={case_id} /> : case_id}
                  <div className="muted small">
                    {reason} {covered_by && `The case ${covered_by} already asks this.`}
                  </div>
                </>
              ),
            },
          ]}
        />
      </Card>
    </>
  );
}

/** Four steps: choose the dataset, say what is right, see the failures replayed, and accept. */
export function AlarmCasesDialog({
  project,
  id,
  onClose,
}: {
  project: string;
  id: string;
  onClose: () => void;
}): ReactNode {
  const monitor = useApi("getMonitor", { project });
  const [dataset, setDataset] = useState("");
  const [edited, setEdited] = useState<Case[]>();
  const draft = useAction((field: Fields) => {
    setDataset(field("dataset"));
    return api.createAlarmCases({ project, id, body: { dataset: field("dataset") } });
  });
  const drafts = draft.data?.cases;
  const check = useAction(async (field: Fields) => {
    const cases = (drafts ?? [])
      .filter((item) => field(item.id))
      .map((item) => ({ ...item, expect: fromText((name) => field(`${item.id}/${name}`)) }));
    if (cases.length === 0) throw new Error("Choose at least one question.");
    setEdited(cases);
    return api.createAlarmCases({ project, id, body: { dataset, cases } });
  });
  const accept = useAction(() =>
    api.createAlarmCases({ project, id, body: { dataset, cases: edited, accept: true } }),
  );

  function step(): ReactNode {
    if (accept.data)
      return (
        <>
          <Notice tone="good">
            Added to {dataset}, as version {accept.data.version?.version}.
          </Notice>
          <Replays result={accept.data} />
          <KeepInFiles />
          <div className="row end">
            <Button variant="primary" autoFocus onClick={onClose}>
              Done
            </Button>
          </div>
        </>
      );
    if (check.data)
      return (
        <div className="stack">
          <Replays result={check.data} />
          <Failure error={accept.error} />
          <div className="row end">
            <Button
              onClick={() => {
                check.reset();
                accept.reset();
              }}
            >
              Back
            </Button>
            <Button variant="primary" autoFocus busy={accept.isPending} onClick={() => accept.mutate()}>
              Add {plural(check.data.cases.length, "case")} to {dataset}
            </Button>
          </div>
        </div>
      );
    if (drafts)
      return (
        <Form key="check" action={check} submit="Replay the failures" onCancel={onClose}>
          <p className="muted">
            Choose the questions to keep, and say what a good answer does. Each starts with the monitor's
            checks.
          </p>
          <div className="card entries">
            {drafts.map((item, at) => {
              const kept = edited?.find((one) => one.id === item.id);
              return <Draft key={item.id} item={kept ?? item} chosen={edited ? Boolean(kept) : at === 0} />;
            })}
          </div>
        </Form>
      );
    return (
      <Form action={draft} submit="Draft the cases" onCancel={onClose}>
        <p className="muted">
          Each example becomes a draft with its context frozen. Nothing is stored until you add it.
        </p>
        <Loaded query={monitor}>
          {(settings) => <DatasetField project={project} preferred={settings.dataset} />}
        </Loaded>
      </Form>
    );
  }
  return (
    <Dialog title="Make this a case" wide={Boolean(drafts)} onClose={onClose}>
      {step()}
    </Dialog>
  );
}
