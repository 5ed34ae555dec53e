import type { CSSProperties, ReactNode } from "react";
import { count } from "../lib/format.ts";
import type { Tone } from "./badge.tsx";

export function Meter({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  return (
    <div className="meter">
      <progress aria-label={label} value={done} max={total || 1} />
      <span className="muted small">
        {count(done)} of {count(total)}
      </span>
    </div>
  );
}

export function Legend({
  items,
}: {
  items: (readonly [label: string, colour: string | undefined])[];
}): ReactNode {
  return (
    <div className="legend">
      {items.map(([label, background]) => (
        <span key={label}>
          <i style={{ background }} />
          {label}
        </span>
      ))}
    </div>
  );
}

interface HeatGridProps {
  label: string;
  corner: string;
  rows: string[];
  columns: string[];
  counts: number[][];
  tone?: (row: number, column: number) => Tone;
  cell?: (value: number, row: number, column: number) => ReactNode;
}

/** A table of counts, each shaded by its size. */
export function HeatGrid({
  label,
  corner,
  rows,
  columns,
  counts,
  tone,
  cell = count,
}: HeatGridProps): ReactNode {
  const most = Math.max(1, ...counts.flat());
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that overflows must scroll by keyboard
    <section className="heat" aria-label={label} tabIndex={0}>
      <table style={{ "--column": `${100 / columns.length}%` } as CSSProperties}>
        <thead>
          <tr>
            {[corner, ...columns].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((name, row) => (
            <tr key={name}>
              <th scope="row" title={name}>
                <span className="clipped">{name}</span>
              </th>
              {columns.map((key, column) => {
                const value = counts[row]?.[column] ?? 0;
                const heat = { "--heat": Math.sqrt(value / most) } as CSSProperties;
                return (
                  <td key={key} data-tone={tone?.(row, column) ?? "info"} style={heat}>
                    {value ? cell(value, row, column) : <span className="muted">0</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
