import type { Agreement, Thresholds } from "@flipgate/schema";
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
  ZAxis,
} from "recharts";
import { decimal } from "../../lib/format.ts";
import { AXIS, Chart, GRID, SERIES, TOOLTIP } from "../../ui/chart.tsx";
import { Legend } from "../../ui/index.ts";

const MARGIN = { top: 12, right: 16, bottom: 0, left: 0 };

/** The judge's mean score at each of the people's levels. A perfect judge follows the diagonal. */
export function CalibrationPlot({ confusion: { levels, counts } }: Pick<Agreement, "confusion">): ReactNode {
  const points = counts.flatMap((row, at) => {
    const answers = row.reduce((sum, n) => sum + n, 0);
    const total = row.reduce((sum, n, column) => sum + n * (levels[column] ?? 0), 0);
    return answers ? { people: levels[at], judge: total / answers, answers } : [];
  });
  const ends = [Math.min(...levels), Math.max(...levels)] as const;
  const axis = { ...AXIS, type: "number", domain: ends, ticks: levels } as const;
  return (
    <>
      <Chart label="The judge's mean score against the people's score">
        <ScatterChart margin={MARGIN}>
          <CartesianGrid {...GRID} />
          <XAxis {...axis} dataKey="people" name="People" padding={{ left: 12, right: 12 }} />
          <YAxis {...axis} dataKey="judge" name="Judge's mean" width={28} padding={{ bottom: 8 }} />
          <ZAxis dataKey="answers" name="Answers" range={[30, 160]} />
          <ReferenceLine
            segment={[
              { x: ends[0], y: ends[0] },
              { x: ends[1], y: ends[1] },
            ]}
            stroke={SERIES[4]}
            strokeDasharray="4 4"
          />
          <Tooltip {...TOOLTIP} formatter={(value) => decimal(Number(value))} />
          <Scatter data={points} fill={SERIES[0]} line isAnimationActive={false} />
        </ScatterChart>
      </Chart>
      <Legend
        items={[
          ["Judge's mean, by people's score", SERIES[0]],
          ["Perfect", SERIES[4]],
        ]}
      />
    </>
  );
}

export function AgreementPlot({
  agreement,
  thresholds,
}: {
  agreement: Agreement;
  thresholds?: Thresholds;
}): ReactNode {
  const rows = [
    {
      name: "Spearman",
      value: agreement.spearman,
      interval: agreement.spearman_interval,
      needed: thresholds?.min_spearman,
    },
    {
      name: "Kappa",
      value: agreement.kappa_quadratic,
      interval: agreement.kappa_quadratic_interval,
      needed: thresholds?.min_kappa,
    },
    { name: "Kendall", value: agreement.kendall_tau_b, interval: agreement.kendall_tau_b_interval },
  ];
  const measured = rows.map(({ name, value, interval }) => ({
    name,
    value,
    error: value !== null && interval ? [value - interval[0], interval[1] - value] : [0, 0],
  }));
  const lowest = rows.some(({ interval, value }) => (interval?.[0] ?? value ?? 0) < 0) ? -1 : 0;
  return (
    <>
      <Chart label="Agreement with people, with 95% intervals, against what is needed to gate">
        <ScatterChart margin={MARGIN}>
          <CartesianGrid {...GRID} />
          <XAxis {...AXIS} type="category" dataKey="name" name="Measure" allowDuplicatedCategory={false} />
          <YAxis {...AXIS} type="number" dataKey="value" name="Value" domain={[lowest, 1]} width={36} />
          <Tooltip {...TOOLTIP} formatter={(value) => (typeof value === "number" ? decimal(value) : value)} />
          <Scatter data={measured} fill={SERIES[0]} isAnimationActive={false}>
            <ErrorBar dataKey="error" direction="y" stroke={SERIES[0]} isAnimationActive={false} />
          </Scatter>
          <Scatter
            data={rows.map(({ name, needed }) => ({ name, value: needed }))}
            fill={SERIES[1]}
            shape="triangle"
            isAnimationActive={false}
          />
        </ScatterChart>
      </Chart>
      <Legend
        items={[
          ["Measured, 95% interval", SERIES[0]],
          ["Needed to gate", SERIES[1]],
        ]}
      />
    </>
  );
}
