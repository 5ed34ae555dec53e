import type { Run } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import type { ReactNode } from "react";
import { count, dollars, sentence, UNKNOWN } from "../../lib/format.ts";
import { Stat, toneOf } from "../../ui/index.ts";
import { costPerCall } from "../run/cost.ts";
import { AlarmCount } from "./alarms.tsx";

/** Null if no part is known. */
function sum(parts: (number | null | undefined)[]): number | null {
  const known = parts.filter((part) => part != null);
  return known.length > 0 ? known.reduce((total, part) => total + part) : null;
}

function targetSpend(run: Run): number | null {
  const price = costPerCall(run);
  return price === null ? null : price * run.calls.target;
}

export function Headlines({ runs }: { runs: Run[] }): ReactNode {
  const ended = runs.filter((run) => run.verdict);
  const [latest] = ended;
  const target = sum(ended.map(targetSpend));
  const judge = sum(ended.map((run) => run.judge?.spent_usd));
  const unpriced = ended.filter((run) => run.calls.target > 0 && targetSpend(run) === null).length;
  const spendNote = [
    target !== null && `${dollars(target)} target`,
    judge !== null && `${dollars(judge)} judge`,
    unpriced > 0 && `${plural(unpriced, "run")} had no prices`,
  ];
  const cached = sum(ended.map(({ calls }) => calls.cached));
  const span = ended.length === 1 ? "last run" : `last ${plural(ended.length, "run")}`;
  return (
    <div className="stats">
      <Stat
        label="Latest verdict"
        value={
          latest?.verdict ? (
            <span className="toned" data-tone={toneOf(latest.verdict)}>
              {sentence(latest.verdict)}
            </span>
          ) : (
            UNKNOWN
          )
        }
        note={latest && <div className="truncate">{latest.branch}</div>}
      />
      <AlarmCount />
      <Stat
        label={`Calls, ${span}`}
        value={count(sum(ended.map(({ calls }) => calls.target + calls.judge)))}
        note={cached ? `${count(cached)} more were cached` : "To targets and judges"}
      />
      <Stat
        label={`Spend, ${span}`}
        value={dollars(sum([target, judge]))}
        note={spendNote.filter(Boolean).join(", ") || "No priced calls"}
      />
    </div>
  );
}
