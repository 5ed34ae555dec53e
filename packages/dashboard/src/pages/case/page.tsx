import "./case.css";
import { byGravity } from "@flipgate/reports/examples";
import type { CaseDetail, CaseOutcome, Run } from "@flipgate/schema";
import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { count, dollars, duration } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { Card, Facts, Json, Loaded, PageHeader, StatusBadge } from "../../ui/index.ts";
import { chooseGroup } from "../run/filter.ts";
import { CaseLink, RunLink } from "../run/links.tsx";
import { useReport, useRun } from "../run/queries.ts";
import { Conversation } from "./conversation.tsx";
import { Checks, Chunks, Failures, Rationale } from "./evidence.tsx";
import { History } from "./history.tsx";
import { QuarantineButton } from "./quarantine.tsx";
import { chooseTrial, Trials } from "./trials.tsx";

/** Steps through the cases that share this one's tab on the run's page. */
function Neighbours({
  run,
  cases,
  current,
}: {
  run: string;
  cases: CaseOutcome[];
  current: CaseOutcome;
}): ReactNode {
  const group = chooseGroup([current], undefined);
  const peers = cases.filter(group.holds).sort(byGravity);
  const at = peers.indexOf(current);
  const [previous, next] = [peers[at - 1], peers[at + 1]];
  return (
    <>
      {peers.length > 1 && (
        <span className="muted">
          {group.label}: {count(at + 1)} of {count(peers.length)}
        </span>
      )}
      {previous && (
        <CaseLink run={run} id={previous.case_id} className="button">
          Previous
        </CaseLink>
      )}
      {next && (
        <CaseLink run={run} id={next.case_id} className="button">
          Next
        </CaseLink>
      )}
    </>
  );
}

function CaseView({ run, detail }: { run: Run; detail: CaseDetail }): ReactNode {
  const { case: item, trials, baseline } = detail;
  const [view, setView] = useView();
  const cases = useReport(run).data?.cases ?? [];
  const outcome = cases.find(({ case_id }) => case_id === item.id);
  const now = chooseTrial(trials, view.trial, outcome?.status ?? "fail");
  const before = chooseTrial(
    baseline?.trials ?? [],
    view.baseline_trial,
    now?.status === "pass" ? "fail" : "pass",
  );
  const pair = { now, before };
  const { latency_ms, cost_usd, usage, finish_reason } = now?.output ?? {};
  return (
    <>
      <PageHeader
        title={item.id}
        parent={<RunLink run={run.id}>{run.branch}</RunLink>}
        badge={outcome && <StatusBadge status={outcome.outcome} />}
        actions={
          <>
            {outcome && <Neighbours run={run.id} cases={cases} current={outcome} />}
            <QuarantineButton run={run} id={item.id} />
          </>
        }
      />
      <Facts
        items={[
          ["Category", item.category],
          ["Difficulty", item.difficulty],
          ["Critical", item.critical && "yes"],
          ["Known failure", item.known_failure],
          ["Since the baseline", outcome?.change],
          ["Latency", latency_ms !== undefined && duration(latency_ms)],
          ["Tokens", usage && `${count(usage.input_tokens)} in, ${count(usage.output_tokens)} out`],
          ["Cost", cost_usd !== undefined && dollars(cost_usd)],
          ["Finish", finish_reason],
          ["Refused", now?.refused && "yes"],
        ]}
      />
      <Failures trial={now} />
      <div className="columns">
        {baseline && (
          <Trials
            label="Baseline"
            trials={baseline.trials}
            chosen={before}
            onChoose={(key) => setView({ baseline_trial: key })}
          />
        )}
        <Trials label="This run" trials={trials} chosen={now} onChoose={(key) => setView({ trial: key })} />
      </div>
      <Conversation item={item} {...pair} />
      <Rationale {...pair} />
      <div className="columns">
        <div className="stack">
          <Checks {...pair} />
          <Chunks item={item} {...pair} />
        </div>
        <div className="stack">
          <History run={run} id={item.id} />
          <Card>
            <details>
              <summary>The case, as JSON</summary>
              <Json value={item} />
            </details>
            <details>
              <summary>The output, as JSON</summary>
              <Json value={now?.output ?? null} />
            </details>
          </Card>
        </div>
      </div>
    </>
  );
}

export function CasePage(): ReactNode {
  const params = useParams({ from: "/signed-in/projects/$project/runs/$run/case" });
  const [{ id = "" }] = useView();
  const run = useRun(params.project, params.run);
  const detail = useApi(
    "getCaseDetail",
    { project: params.project, id: params.run, query: { case_id: id } },
    { placeholderData: (last) => last },
  );
  return (
    <Loaded query={run}>
      {(known) => <Loaded query={detail}>{(data) => <CaseView run={known} detail={data} />}</Loaded>}
    </Loaded>
  );
}
