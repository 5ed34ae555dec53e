import { citedIds, retrievedIds } from "@flipgate/checks/sources";
import { type Case, frozenChunks, type JudgedAnswer, type TrialResult } from "@flipgate/schema";
import type { ReactNode } from "react";
import { decimal, UNKNOWN } from "../../lib/format.ts";
import { Badge, Card, Empty, Facts, Notice, StatusBadge, Table, Text } from "../../ui/index.ts";
import { type Pair, Sides } from "./answers.tsx";

export function Checks({ now, before }: Pair): ReactNode {
  const checks = (now?.checks ?? []).toSorted(
    (a, b) => Number(a.status === "pass") - Number(b.status === "pass"),
  );
  function earlier(name: string): ReactNode {
    const same = before?.checks.filter((check) => check.name === name) ?? [];
    const worst = same.find((check) => check.status !== "pass") ?? same[0];
    return worst ? <StatusBadge status={worst.status} /> : UNKNOWN;
  }
  return (
    <Card title="Checks" flush>
      <Table
        label="Results of the checks"
        rows={checks}
        rowKey={(_, index) => index}
        empty={<Empty title="No check ran" />}
        columns={[
          {
            header: "Check",
            wide: true,
            cell: ({ name, score, reason }) => (
              <>
                <code>{name}</code> {score !== undefined && decimal(score)}
                {reason && <div className="muted">{reason}</div>}
              </>
            ),
          },
          { header: "Baseline", cell: (check) => earlier(check.name) },
          { header: "Now", cell: (check) => <StatusBadge status={check.status} /> },
        ]}
      />
    </Card>
  );
}

const NO_ANSWER = { text: "" };

export function Chunks({ item, now, before }: Pair & { item: Case }): ReactNode {
  const output = now?.output;
  const texts = new Map(
    [...frozenChunks(item), ...(output?.retrieved_chunks ?? [])].map(({ id, text }) => [id, text]),
  );
  const reply = output ?? NO_ANSWER;
  const retrieved = retrievedIds({ item, reply });
  const cited = citedIds({ item, reply });
  const citedBefore = citedIds({ item, reply: before?.output ?? NO_ANSWER });
  const ids = new Set([...cited, ...citedBefore, ...retrieved]);
  if (ids.size === 0) return null;
  return (
    <Card title="Chunks and citations" flush>
      <ul className="chunks">
        {[...ids].map((id) => (
          <li key={id} className="stack tight">
            <div className="row">
              <code className="strong">{id}</code>
              {cited.has(id) && <Badge tone="info">Cited</Badge>}
              {!cited.has(id) && citedBefore.has(id) && <Badge tone="warn">Cited only by the baseline</Badge>}
              {!retrieved.has(id) && <Badge tone="bad">Not retrieved</Badge>}
            </div>
            {texts.has(id) && <Text>{texts.get(id)}</Text>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Judged({ judged }: { judged: JudgedAnswer | undefined }): ReactNode {
  if (!judged) return <p className="muted">Not scored.</p>;
  return (
    <>
      <Facts
        items={Object.entries(judged.scores).map(([name, score]) => [
          name,
          <b key={name}>{decimal(score)}</b>,
        ])}
      />
      {judged.judgements.map(({ target, rationale, criteria, error }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one target may hold several seats
        <div key={index} className="stack tight">
          {judged.judgements.length > 1 && <b>{target}</b>}
          {rationale && <Text>{rationale}</Text>}
          {criteria?.map(({ criterion, met }) => (
            <p key={criterion}>
              <Badge tone={met ? "good" : "bad"}>{met ? "Met" : "Not met"}</Badge> {criterion}
            </p>
          ))}
          {error && (
            <p className="toned" data-tone="warn">
              {error}
            </p>
          )}
        </div>
      ))}
    </>
  );
}

export function Rationale({ now, before }: Pair): ReactNode {
  if (!now?.judge && !before?.judge) return null;
  return (
    <Card title="Judge" flush>
      <Sides before={before && <Judged judged={before.judge} />} now={<Judged judged={now?.judge} />} />
    </Card>
  );
}

/** What went wrong in a trial, in a line for each cause. */
export function Failures({ trial }: { trial: TrialResult | undefined }): ReactNode {
  const failed = trial?.checks.filter(({ status }) => status !== "pass") ?? [];
  if (!trial?.error && failed.length === 0) return null;
  return (
    <Notice tone={trial?.status === "fail" ? "bad" : "warn"}>
      {trial?.error && <p>{trial.error}</p>}
      {failed.map(({ name, reason }) => (
        <p key={name + reason}>
          <code className="strong toned">{name}</code> {reason}
        </p>
      ))}
    </Notice>
  );
}
