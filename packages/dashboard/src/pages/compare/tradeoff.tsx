import type { CategorySummary, Run } from "@flipgate/schema";
import type { ReactNode } from "react";
import {
  CartesianGrid,
  ErrorBar,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { percent } from "../../lib/format.ts";
import { AXIS, Chart, GRID, SERIES, TOOLTIP } from "../../ui/chart.tsx";
import { Card, Empty, Legend } from "../../ui/index.ts";

interface TradeoffProps {
  runs: [Run, Run];
  measure: "cost_per_call_usd" | "latency_p95_ms";
  name: string;
  format: (value: number) => string;
  /** Why a run might not have the figure. */
  missing: string;
}

interface Point {
  name: string;
  x: number;
  y: number;
  error: number[];
}

function pointOf(category: CategorySummary, x: number | null): Point[] {
  const { name, pass_rate: y, interval } = category;
  return x === null || y === null ? [] : [{ name, x, y, error: [y - interval[0], interval[1] - y] }];
}

/** Each category's pass rate against what it costs, with a line from run A to run B. */
export function Tradeoff({ runs, measure, name, format, missing }: TradeoffProps): ReactNode {
  const [a = [], b = []] = runs.map((run) => run.categories.flatMap((one) => pointOf(one, one[measure])));
  const title = `Quality against ${name}`;
  if (a.length + b.length === 0)
    return (
      <Card title={title}>
        <Empty title={`No ${name} was recorded`}>{missing}</Empty>
      </Card>
    );
  return (
    <Card title={title} description="A point for each category. Up and to the left is better.">
      <Chart label={`Pass rate against ${name}, for each category of both runs`} height={220}>
        <ScatterChart margin={{ top: 8, right: 24, bottom: 0, left: 0 }}>
          <CartesianGrid {...GRID} />
          <XAxis {...AXIS} type="number" dataKey="x" tickFormatter={(value) => format(value)} />
          <YAxis {...AXIS} type="number" dataKey="y" domain={[0, 1]} width={44} tickFormatter={percent} />
          <Tooltip
            {...TOOLTIP}
            content={({ payload }) => {
              const point: Point | undefined = payload?.[0]?.payload;
              return (
                point && (
                  <div className="card card-body small">
                    {point.name}: {percent(point.y)} at {format(point.x)}
                  </div>
                )
              );
            }}
          />
          {a.map((from) => {
            const to = b.find((point) => point.name === from.name);
            return (
              to && (
                <ReferenceLine
                  key={from.name}
                  segment={[
                    { x: from.x, y: from.y },
                    { x: to.x, y: to.y },
                  ]}
                  stroke="var(--border-strong)"
                />
              )
            );
          })}
          {(["A", "B"] as const).map((side, at) => (
            <Scatter
              key={side}
              data={at ? b : a}
              fill={SERIES[at]}
              shape={at ? "diamond" : "circle"}
              isAnimationActive={false}
            >
              <ErrorBar
                dataKey="error"
                direction="y"
                width={0}
                stroke={SERIES[at]}
                strokeOpacity={0.35}
                isAnimationActive={false}
              />
            </Scatter>
          ))}
        </ScatterChart>
      </Chart>
      <Legend
        items={[
          ["Run A", SERIES[0]],
          ["Run B", SERIES[1]],
        ]}
      />
    </Card>
  );
}
