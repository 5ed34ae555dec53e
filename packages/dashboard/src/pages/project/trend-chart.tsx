import type { TrendPoint } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { dateTime, percent } from "../../lib/format.ts";
import { useProject } from "../../lib/location.ts";
import { AXIS, BAND, Chart, GRID, LINE, TOOLTIP } from "../../ui/chart.tsx";

export const MARKS = {
  baseline: { letter: "B", meaning: "new baseline", colour: "var(--series-3)" },
  version: { letter: "D", meaning: "dataset changed", colour: "var(--series-2)" },
  judge: { letter: "J", meaning: "judge changed", colour: "var(--series-4)" },
};

function describe(point: TrendPoint | undefined): string {
  return point
    ? [dateTime(point.created_at), ...point.marks.map(({ kind }) => MARKS[kind].meaning)].join(", ")
    : "";
}

export function TrendChart({ category, points }: { category: string; points: TrendPoint[] }): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const data = points.map(({ categories }, index) => ({
    index,
    ...categories.find(({ name }) => name === category),
  }));
  const latest = data.at(-1)?.pass_rate;
  // Every chart shares one scale, so that they can be compared by eye.
  const lowest = Math.min(
    ...points.flatMap(({ categories }) => categories.map(({ interval }) => interval[0])),
  );
  const floor = Math.min(Math.floor(lowest * 5) / 5, 0.8);
  return (
    <div>
      <div className="row between">
        <h3 className="truncate grow">{category}</h3>
        <span className="strong">{percent(latest)}</span>
      </div>
      <Chart
        label={`Pass rate of ${category} over ${plural(points.length, "run")}, latest ${percent(latest)}`}
        height={136}
      >
        <ComposedChart
          data={data}
          margin={{ top: 18, right: 8, bottom: 0, left: 0 }}
          onClick={({ activeLabel }) => {
            const run = points[Number(activeLabel)]?.run;
            if (run) navigate({ to: "/projects/$project/runs/$run", params: { project, run } });
          }}
        >
          <CartesianGrid {...GRID} />
          <XAxis
            {...AXIS}
            dataKey="index"
            height={26}
            tickMargin={9}
            ticks={[...new Set([0, points.length - 1])]}
            interval="preserveStartEnd"
            tickFormatter={(index: number) => dateTime(points[index]?.created_at ?? "")}
          />
          <YAxis
            {...AXIS}
            width={40}
            domain={[floor, 1]}
            ticks={[floor, (floor + 1) / 2, 1]}
            interval={0}
            tickFormatter={(rate: number) => percent(rate)}
          />
          <Tooltip
            {...TOOLTIP}
            labelFormatter={(index) => describe(points[Number(index)])}
            formatter={(value) =>
              [value]
                .flat()
                .map((rate) => percent(Number(rate)))
                .join(" to ")
            }
          />
          {points.length > 1 ? (
            <Area {...BAND} dataKey="interval" name="95% interval" />
          ) : (
            <Bar {...BAND} dataKey="interval" name="95% interval" barSize={24} />
          )}
          {points.map(
            ({ run, marks }, index) =>
              marks[0] && (
                <ReferenceLine
                  key={run}
                  x={index}
                  stroke={MARKS[marks[0].kind].colour}
                  strokeDasharray="3 3"
                  label={{
                    ...AXIS.tick,
                    position: "top",
                    value: marks.map(({ kind }) => MARKS[kind].letter).join(""),
                  }}
                />
              ),
          )}
          <Line {...LINE} dataKey="pass_rate" name="Pass rate" dot={{ r: 2, fill: LINE.stroke }} />
        </ComposedChart>
      </Chart>
    </div>
  );
}
