import { ArrowLeftRight, GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { useApi, usePages } from "../../lib/api.ts";
import { dollars, duration } from "../../lib/format.ts";
import { useProject, useView } from "../../lib/location.ts";
import { runOption } from "../../lib/runs.ts";
import { Button, Card, Empty, Loaded, PageHeader, Select, Tabs } from "../../ui/index.ts";
import { Differences, Headline } from "./differences.tsx";
import { Pairwise } from "./pairwise.tsx";
import { Tradeoff } from "./tradeoff.tsx";

const TABS = [
  { id: "checks", label: "Quality, cost and latency" },
  { id: "pairwise", label: "Pairwise" },
];

function Measures({ project, a, b }: { project: string; a: string; b: string }): ReactNode {
  return (
    <Loaded query={useApi("diffRuns", { project, id: a, other: b })}>
      {(diff) => (
        <>
          <Headline diff={diff} />
          <div className="columns">
            <Tradeoff
              runs={[diff.a, diff.b]}
              measure="cost_per_call_usd"
              name="cost"
              format={dollars}
              missing="Give the target its prices, or report the cost with each output."
            />
            <Tradeoff
              runs={[diff.a, diff.b]}
              measure="latency_p95_ms"
              name="p95 latency"
              format={duration}
              missing="Report the latency with each uploaded output."
            />
          </div>
          <Differences diff={diff} />
        </>
      )}
    </Loaded>
  );
}

export function ComparePage(): ReactNode {
  const project = useProject();
  const [view, setView] = useView();
  const runs = usePages("listRuns", { project });
  const finished = runs.data?.filter((run) => run.status === "finished") ?? [];
  const b = view.b ?? finished.find((run) => run.id !== view.a)?.id;
  const dataset = finished.find((run) => run.id === b)?.dataset.name;
  const others = finished.filter((run) => run.id !== b);
  const a = view.a ?? (others.find((run) => run.dataset.name === dataset) ?? others[0])?.id;
  const tab = view.tab === "pairwise" ? "pairwise" : "checks";
  const View = tab === "pairwise" ? Pairwise : Measures;

  function picker(side: "a" | "b", id: string): ReactNode {
    const options = [...(finished.some((run) => run.id === id) ? [] : [id]), ...finished.map(runOption)];
    return (
      <Select
        label={`Run ${side.toUpperCase()}`}
        options={options}
        value={id}
        onChange={(event) => setView({ a, b, [side]: event.target.value })}
      />
    );
  }
  return (
    <>
      <PageHeader title="Compare" description="A description of two runs. It gates nothing." />
      <Loaded query={runs}>
        {() =>
          a && b ? (
            <>
              <div className="toolbar fill">
                {picker("a", a)}
                <Button
                  icon={ArrowLeftRight}
                  aria-label="Swap the runs"
                  onClick={() => setView({ a: b, b: a })}
                />
                {picker("b", b)}
                {runs.hasNextPage && (
                  <Button busy={runs.isFetchingNextPage} onClick={() => runs.fetchNextPage()}>
                    List older runs
                  </Button>
                )}
              </div>
              <Tabs
                label="Comparison"
                tabs={TABS}
                value={tab}
                onChange={(id) => setView({ a, b, tab: id })}
              />
              <View key={a + b} project={project} a={a} b={b} />
            </>
          ) : (
            <Card>
              <Empty icon={GitCompareArrows} title="It takes two finished runs" command="flipgate run">
                Change the prompt or the model, and run the cases again.
              </Empty>
            </Card>
          )
        }
      </Loaded>
    </>
  );
}
