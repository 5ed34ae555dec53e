import type { Alarm, Series } from "@flipgate/schema";
import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceArea, Tooltip, XAxis, YAxis } from "recharts";
import { sentence } from "../../lib/format.ts";
import { AXIS, Chart, GRID, LINE, SERIES, TOOLTIP } from "../../ui/chart.tsx";
import { Legend } from "../../ui/index.ts";
import { dayLabel, formatOf } from "./signals.ts";

const HALF_DAY = 12 * 60 * 60 * 1000;

export function DriftLegend(): ReactNode {
  return (
    <Legend
      items={[
        ["Over 7 days", SERIES[0]],
        ["Each day", SERIES[4]],
        ["Alarm", "color-mix(in srgb, var(--bad) 30%, transparent)"],
      ]}
    />
  );
}

export function DriftChart({
  series: { category, signal, points },
  alarms,
}: {
  series: Series;
  alarms: Alarm[];
}): ReactNode {
  const format = formatOf(signal);
  const data = points.map((point) => ({ ...point, time: Date.parse(point.day) }));
  return (
    <Chart label={`${sentence(signal)} in ${category}, day by day`} height={170}>
      <LineChart data={data} margin={{ top: 8, right: 12, bottom: 0, left: 0 }}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          type="number"
          dataKey="time"
          domain={([first, last]) => [first - HALF_DAY, last + HALF_DAY]}
          ticks={data.map(({ time }) => time)}
          minTickGap={24}
          tickFormatter={dayLabel}
        />
        <YAxis
          {...AXIS}
          width={52}
          tickCount={3}
          tickFormatter={format}
          domain={signal === "pass_rate" ? [0, 1] : [0, "auto"]}
        />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(time) => dayLabel(Number(time))}
          formatter={(value) => format(Number(value))}
        />
        {alarms.map(({ id, start_day, last_day }) => (
          <ReferenceArea
            key={id}
            x1={Date.parse(start_day) - HALF_DAY}
            x2={Date.parse(last_day) + HALF_DAY}
            fill="var(--bad)"
            fillOpacity={0.14}
            ifOverflow="hidden"
          />
        ))}
        <Line
          {...LINE}
          dataKey="value"
          name="That day"
          stroke={SERIES[4]}
          strokeWidth={1}
          strokeDasharray="2 3"
          dot={{ r: 2, fill: SERIES[4] }}
        />
        <Line {...LINE} dataKey="rolling" name="Over 7 days" dot={false} />
      </LineChart>
    </Chart>
  );
}
