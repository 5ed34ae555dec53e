import { type Block, type Cell, note } from "./view.ts";
import { clip, count } from "./words.ts";

export interface Column<T> {
  title: string;
  numeric?: boolean;
  cell: (item: T) => string | Cell;
}

export function figures<T>(title: string, cell: Column<T>["cell"]): Column<T> {
  return { title, numeric: true, cell };
}

/** A table of the first `rows` items, which says how many it leaves out. Pass `false` to skip a column. */
export function table<T>(items: readonly T[], rows: number, wanted: (Column<T> | false)[]): Block[] {
  if (items.length === 0) return [];
  const columns = wanted.filter((column) => column !== false);
  return [
    {
      kind: "table",
      columns: columns.map(({ title, numeric = false }) => ({ title, numeric })),
      rows: items.slice(0, rows).map((item) => columns.map(({ cell }) => toCell(cell(item)))),
    },
    ...leftOut(items.length - rows),
  ];
}

export function leftOut(rest: number): Block[] {
  return rest > 0 ? [note(`And ${count(rest)} more, in the JSON report.`)] : [];
}

function toCell(value: string | Cell): Cell {
  return typeof value === "string" ? { text: clip(value, 255) } : value;
}
