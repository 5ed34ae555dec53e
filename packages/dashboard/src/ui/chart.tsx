import type { ReactElement, ReactNode } from "react";
import { ResponsiveContainer } from "recharts";

export const SERIES = [1, 2, 3, 4, 5].map((n) => `var(--series-${n})`);

/** Props that give Recharts' parts the dashboard's look: `<XAxis {...AXIS} />`. */
export const AXIS = {
  tickLine: false,
  axisLine: false,
  tick: { fill: "var(--muted)", fontSize: 11 },
} as const;
export const GRID = { stroke: "var(--border)", vertical: false } as const;
export const LINE = { stroke: "var(--series-1)", strokeWidth: 1.75, isAnimationActive: false } as const;
export const BAND = {
  stroke: "none",
  fill: "var(--series-1)",
  fillOpacity: 0.13,
  activeDot: false,
  isAnimationActive: false,
} as const;
export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: "var(--border-strong)" },
  contentStyle: {
    background: "var(--surface)",
    border: "1px solid var(--border)",
    borderRadius: 6,
    fontSize: 12,
  },
  itemStyle: { color: "var(--text)", padding: 0 },
} as const;

/** Sizes a Recharts chart. `label` says in words what it shows. */
export function Chart({
  label,
  height = 200,
  children,
}: {
  label: string;
  height?: number;
  children: ReactElement;
}): ReactNode {
  return (
    <figure className="chart" aria-label={label}>
      <ResponsiveContainer height={height} initialDimension={{ width: 300, height }}>
        {children}
      </ResponsiveContainer>
    </figure>
  );
}
