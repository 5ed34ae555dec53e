import type { ReactNode } from "react";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Aligned to the right, as figures and buttons are. */
  numeric?: boolean;
  /** Left out on a narrow screen. */
  optional?: boolean;
  /** Takes the spare width, and wraps. */
  wide?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  rowKey: (row: Row, index: number) => string | number;
  empty?: ReactNode;
}

function classOf({ numeric, optional, wide }: Omit<Column<never>, "cell">): string {
  return [numeric && "numeric", optional && "optional", wide && "wide"].filter(Boolean).join(" ");
}

export function Table<Row>({ label, rows, columns, rowKey, empty }: TableProps<Row>): ReactNode {
  if (rows.length === 0 && empty) return empty;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that overflows must scroll by keyboard
    <section className="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={classOf(column)}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>
              {columns.map((column) => (
                <td key={column.header} className={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
