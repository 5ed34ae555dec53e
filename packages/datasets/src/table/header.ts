import type { FileReader } from "../read/file-reader.ts";
import { invalid, quote } from "../values.ts";
import { type Cell, cellText } from "./cells.ts";
import { type Column, type ColumnMapping, columnNamed, IGNORE, nearestColumn, variable } from "./columns.ts";

/** How far down a header is looked for. */
export const HEADER_ROWS = 20;

const LIKE_A_CHECK = /^(must|should|min|max|expect|stages)[\s_.-]/i;

/** The row that names the most known columns; without any, the first row that has several cells. */
export function findHeader(
  rows: Cell[][],
  mapping: ColumnMapping,
): { index: number; known: number; width: number } {
  const scored = rows.map((cells, index) => {
    const names = cells.map(cellText).filter(Boolean);
    const known = new Set(
      names.filter((name) => mapping.has(name) || name.startsWith("__") || columnNamed(name)),
    );
    return { index, known: known.size, width: names.length };
  });
  const wide = scored.find((row) => row.width > 1);
  const best = scored.reduce((a, b) => (b.known > a.known ? b : a), {
    index: rows.length,
    known: 0,
    width: 0,
  });
  // One known word further down, such as "source", is more likely a value than a header.
  const doubtful = best.known === 1 && wide && wide.index < best.index && wide.width >= best.width;
  if (best.known > 0 && !doubtful) return best;
  return (
    wide ?? { ...best, width: 1, index: rows.length + (scored.find((row) => row.width > 0)?.index ?? 0) }
  );
}

function refuseMisspelt(name: string, where: string): void {
  const meant = nearestColumn(name);
  if (!meant && !LIKE_A_CHECK.test(name)) return;
  const guess = meant ? ` Did you mean ${meant}?` : "";
  const mapped = `${name}=context.${name} or ${name}=${IGNORE}`;
  throw invalid(
    where,
    `column ${quote(name)} is not a field or a check.${guess} To keep the name, map it: ${mapped}.`,
  );
}

/** What each column holds. An undefined one is left out. */
export function planColumns(names: string[], reader: FileReader, where: string): (Column | undefined)[] {
  const known = names.map((name) => reader.mapping.use(name) ?? columnNamed(name));
  const hasInput = known.some((column) => column !== IGNORE && column?.path[0] === "input");
  if (!hasInput) {
    reader.note(
      "no input column, so inputs are empty and other columns are variables in context. Map one with COLUMN=input.",
    );
  }
  const columns = names.map((name, index) => {
    const column = known[index];
    if (column || !name) return column === IGNORE ? undefined : column;
    refuseMisspelt(name, where);
    if (!hasInput) return variable(name);
    reader.note(
      `column ${quote(name)} was left out. To keep it, map it to a field, a check or context.NAME.`,
    );
    return undefined;
  });
  const taken = new Map<string, string>();
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    const [field, name = ""] = [column.path.join("."), names[index]];
    const rival = taken.get(field);
    if (rival) throw invalid(where, `columns ${quote(rival)} and ${quote(name)} both hold ${field}.`);
    taken.set(field, name);
  }
  return columns;
}
