import type { Project } from "@flipgate/schema";
import type { ReactNode } from "react";
import { api, useAction, useAll, useApi } from "../../lib/api.ts";
import { useProject } from "../../lib/location.ts";
import { Card, Checkbox, type Fields, Form, Loaded, Select, TextField } from "../../ui/index.ts";
import { Controls } from "./controls.tsx";
import { readSettings, type Setting } from "./fields.ts";

const SETTINGS: Setting[] = [
  {
    key: "tolerance",
    label: "Tolerance, points",
    kind: "percent",
    placeholder: "2",
    hint: "The drop in a category's pass rate that is let through.",
  },
  {
    key: "min_pass_rate",
    label: "Lowest pass rate, %",
    kind: "percent",
    placeholder: "None",
    hint: "For each category, whatever the baseline.",
  },
  {
    key: "error_budget",
    label: "Error budget, %",
    kind: "percent",
    placeholder: "10",
    hint: "The share of cases that may end in an error.",
  },
  { key: "max_refusal_rise", label: "Rise in refusals, points", kind: "percent", placeholder: "5" },
  { key: "max_latency_rise", label: "Rise in latency, %", kind: "percent", placeholder: "No limit" },
  { key: "max_cost_rise", label: "Rise in cost, %", kind: "percent", placeholder: "No limit" },
  {
    key: "retest",
    label: "Re-test what flipped",
    kind: "json",
    options: [
      ["", "For live pipelines"],
      ["true", "On"],
      ["false", "Off"],
    ],
  },
  { key: "retest_budget", label: "Most calls for re-tests", kind: "number", placeholder: "Default" },
  {
    key: "case_changes",
    label: "Removed or weakened cases",
    options: [
      ["", "Need approval"],
      ["notice", "Get a notice"],
    ],
  },
];

function GateForm({ saved, judges }: { saved: Project; judges: string[] }): ReactNode {
  const save = useAction(async (field: Fields) =>
    api.putProject({
      project: saved.name,
      body: {
        default_branch: field("default_branch"),
        judge: field("judge") || null,
        judge_budget_usd: field("judge_budget_usd") ? Number(field("judge_budget_usd")) : null,
        second_approver: Boolean(field("second_approver")),
        gate: readSettings(SETTINGS, field),
      },
    }),
  );
  return (
    <Form action={save} submit="Save" success="Saved.">
      <div className="settings-grid">
        <TextField
          label="Default branch"
          name="default_branch"
          required
          defaultValue={saved.default_branch}
        />
        <Select
          label="Judge of every run"
          name="judge"
          defaultValue={saved.judge ?? ""}
          options={[["", "None"], ...new Set([...judges, ...(saved.judge ? [saved.judge] : [])])]}
        />
        <TextField
          label="Judge's budget for a run, $"
          name="judge_budget_usd"
          type="number"
          step="any"
          min={0}
          placeholder="No limit"
          defaultValue={saved.judge_budget_usd ?? ""}
        />
      </div>
      <Controls
        settings={SETTINGS}
        values={saved.gate}
        others="Such as categories, dimensions, metrics, and the targets and sources that may gate."
      />
      <Checkbox
        name="second_approver"
        defaultChecked={saved.second_approver}
        label="A change to the cases needs approval by someone other than its author"
      />
    </Form>
  );
}

export function Gate(): ReactNode {
  const project = useProject();
  const settings = useApi("getProject", { project }, { gcTime: 0 });
  const judges = useAll("listJudges", { project });
  return (
    <Card
      title="Gate"
      description="An empty field keeps its default. Changes apply to new runs, until flipgate apply sends a gate of its own."
    >
      <Loaded query={settings}>
        {(saved) => (
          <Loaded query={judges}>
            {(all) => <GateForm saved={saved} judges={all.map(({ name }) => name)} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
