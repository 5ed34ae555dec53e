import type { Run, TrendPoint } from "@flipgate/schema";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { useProject, useView } from "../../lib/location.ts";
import { Button, Card, Empty, Loaded, Select } from "../../ui/index.ts";
import { MARKS, TrendChart } from "./trend-chart.tsx";

const CHARTS = 12;

function Charts({ points }: { points: TrendPoint[] }): ReactNode {
  const [{ categories }, setView] = useView();
  const names = [
    ...new Set(points.toReversed().flatMap((point) => point.categories.map(({ name }) => name))),
  ];
  const shown = categories === "all" ? names : names.slice(0, CHARTS);
  return (
    <>
      <div className="trends">
        {shown.map((name) => (
          <TrendChart key={name} category={name} points={points} />
        ))}
      </div>
      <div className="row muted small">
        <span>The band is the 95% interval. Marks:</span>
        {Object.values(MARKS).map(({ letter, meaning, colour }) => (
          <span key={letter}>
            <b className="mark-key" style={{ borderColor: colour }}>
              {letter}
            </b>{" "}
            {meaning}
          </span>
        ))}
        {shown.length < names.length && (
          <Button className="push" onClick={() => setView({ categories: "all" })}>
            Show all {names.length} categories
          </Button>
        )}
      </div>
    </>
  );
}

export function Trends({ runs, defaultBranch }: { runs: Run[]; defaultBranch: string }): ReactNode {
  const project = useProject();
  const [view, setView] = useView();
  const usual = runs.find((run) => run.branch === defaultBranch) ?? (runs[0] as Run);
  const { dataset = usual.dataset.name, branch = usual.branch, pipeline = usual.pipeline } = view;
  const trend = useApi(
    "getTrend",
    { project, name: dataset, query: { branch, pipeline } },
    { refetchInterval: 30_000 },
  );

  function choice(label: string, value: string, read: (run: Run) => string): ReactNode {
    const options = [...new Set([...runs.map(read), value])].sort();
    return (
      options.length > 1 && (
        <Select
          bare
          label={label}
          value={value}
          options={options}
          onChange={({ target }) => setView({ [label.toLowerCase()]: target.value })}
        />
      )
    );
  }
  return (
    <Card
      title="Pass rate by category"
      description={`Complete runs of ${dataset} on ${branch}`}
      actions={
        <>
          {choice("Dataset", dataset, (run) => run.dataset.name)}
          {choice("Pipeline", pipeline, (run) => run.pipeline)}
          {choice("Branch", branch, (run) => run.branch)}
        </>
      }
    >
      <Loaded query={trend}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title="No complete run on this branch yet" />
          ) : (
            <Charts points={items.toReversed()} />
          )
        }
      </Loaded>
    </Card>
  );
}
