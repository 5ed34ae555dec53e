import type { CategorySummary, Run } from "@flipgate/schema";
import { type ReactNode, useState } from "react";
import { count, percent, signed, UNKNOWN } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { Button, Card, StatusBadge, Table, toneOf } from "../../ui/index.ts";

const SHOWN = 6;
const GRAVITY = ["fail", "inconclusive", "pass", null];

function worstFirst(a: CategorySummary, b: CategorySummary): number {
  return GRAVITY.indexOf(a.verdict) - GRAVITY.indexOf(b.verdict) || (a.difference ?? 0) - (b.difference ?? 0);
}

function Gauge({
  category: { pass_rate, interval, baseline_rate, verdict },
}: {
  category: CategorySummary;
}): ReactNode {
  if (pass_rate === null) return null;
  const [low, high] = interval;
  const label = `95% interval ${percent(low)} to ${percent(high)}`;
  return (
    <div
      className="gauge"
      role="img"
      aria-label={label}
      title={label}
      data-tone={verdict === "fail" ? "bad" : "info"}
    >
      <i className="range" style={{ left: `${low * 100}%`, right: `${100 - high * 100}%` }} />
      {baseline_rate !== null && <i className="before" style={{ left: `${baseline_rate * 100}%` }} />}
      <i className="now" style={{ left: `${pass_rate * 100}%` }} />
    </div>
  );
}

function Change({ category: { difference, verdict } }: { category: CategorySummary }): ReactNode {
  if (difference === null) return UNKNOWN;
  const tone = difference < 0 && verdict !== "pass" ? toneOf(verdict ?? "") : "neutral";
  return (
    <span className="toned" data-tone={tone}>
      {signed(difference * 100)}
    </span>
  );
}

export function Categories({ run }: { run: Run }): ReactNode {
  const [view, setView] = useView();
  const [all, setAll] = useState(false);
  const sorted = run.categories.toSorted(worstFirst);
  return (
    <Card
      title="Categories"
      description={<span className="optional">Dot: now. Band: 95% interval. Tick: baseline.</span>}
      actions={
        sorted.length > SHOWN && (
          <Button variant="ghost" onClick={() => setAll(!all)}>
            {all ? "Show the worst" : `Show all ${count(sorted.length)}`}
          </Button>
        )
      }
      flush
    >
      <Table
        label="Categories against the baseline"
        rows={all ? sorted : sorted.slice(0, SHOWN)}
        rowKey={(row) => row.name}
        columns={[
          {
            header: "Category",
            wide: true,
            cell: ({ name }) => (
              <button
                type="button"
                className="category-filter"
                aria-pressed={view.category === name}
                onClick={() => setView({ category: view.category === name ? undefined : name })}
              >
                {name}
              </button>
            ),
          },
          {
            header: "Verdict",
            optional: true,
            cell: ({ verdict }) => (verdict ? <StatusBadge status={verdict} /> : UNKNOWN),
          },
          { header: "0 to 100%", optional: true, cell: (row) => <Gauge category={row} /> },
          { header: "Baseline", numeric: true, cell: (row) => percent(row.baseline_rate) },
          {
            header: "Now",
            numeric: true,
            cell: (row) => (
              <span className="strong" title={`${row.passed} of ${row.cases} passed`}>
                {percent(row.pass_rate)}
              </span>
            ),
          },
          { header: "Points", numeric: true, cell: (row) => <Change category={row} /> },
        ]}
      />
    </Card>
  );
}
