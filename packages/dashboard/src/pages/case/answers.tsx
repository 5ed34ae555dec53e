import { type Part, partOf, partText, samePart } from "@flipgate/reports/parts";
import type { TrialResult } from "@flipgate/schema";
import { type ReactNode, useMemo } from "react";
import { Text } from "../../ui/index.ts";
import { type Span, toPieces, wordChanges } from "./pieces.ts";

/** The trial on show, and the baseline's that it stands beside. */
export interface Pair {
  now: TrialResult | undefined;
  before: TrialResult | undefined;
}

function failedSpans(trial: TrialResult | undefined, part: Part): Span[] {
  return (trial?.checks ?? []).flatMap(({ name, status, span }) =>
    status === "fail" && span && samePart(partOf(name), part) ? [span] : [],
  );
}

interface SideProps {
  trial: TrialResult | undefined;
  part: Part;
  changes?: Span[];
  tag: "ins" | "del";
}

function Side({ trial, part, changes = [], tag: Changed }: SideProps): ReactNode {
  const text = partText(trial?.output, part);
  if (text === undefined) return <p className="muted">{trial?.error ?? "No answer."}</p>;
  if (text.trim() === "") return <p className="muted">The answer is blank.</p>;
  return (
    <Text>
      {toPieces(text, changes, failedSpans(trial, part)).map((piece) => {
        const inner = piece.changed ? <Changed key={piece.start}>{piece.text}</Changed> : piece.text;
        return piece.failed ? <mark key={piece.start}>{inner}</mark> : <span key={piece.start}>{inner}</span>;
      })}
    </Text>
  );
}

export function Sides({
  before,
  now,
  note,
}: {
  before: ReactNode;
  now: ReactNode;
  note?: string | false;
}): ReactNode {
  return (
    <div className="sides">
      {before && (
        <section className="stack tight">
          <h3>Baseline</h3>
          {before}
        </section>
      )}
      <section className="stack tight">
        <h3>This run{note && ` · ${note}`}</h3>
        {now}
      </section>
    </div>
  );
}

/** One part of both answers, side by side. */
export function Answers({ now, before, part, diff }: Pair & { part: Part; diff: boolean }): ReactNode {
  const [left, right] = [partText(before?.output, part), partText(now?.output, part)];
  const compares = diff && left !== undefined && right !== undefined;
  const changes = useMemo(() => (compares ? wordChanges(left, right) : undefined), [compares, left, right]);
  return (
    <Sides
      before={before && <Side trial={before} part={part} changes={changes?.removed} tag="del" />}
      now={<Side trial={now} part={part} changes={changes?.added} tag="ins" />}
      note={compares && (changes ? left === right && "the same text" : "too different for a word diff")}
    />
  );
}
