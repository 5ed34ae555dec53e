import { printable } from "@flipgate/schema/wording";
import stringWidth from "string-width";
import textTable from "text-table";
import { show } from "./terminal.ts";

type Cell = string | number | null | undefined;

/** Prints items as JSON under --json, and otherwise as a table with the given columns. */
export function showTable<T>(
  options: { json?: boolean },
  items: T[],
  columns: Record<string, (item: T) => Cell>,
): void {
  const rows = items.map((item) =>
    Object.values(columns).map((cell) => printable(String(cell(item) ?? "-").replace(/\s+/g, " "))),
  );
  const table = textTable([Object.keys(columns), ...rows], { stringLength: stringWidth });
  show(options, items, items.length > 0 ? table : "None.");
}
