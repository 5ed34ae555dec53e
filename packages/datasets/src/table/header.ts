import type { FileReader } from "../read/file-reader.ts";
import { invalid, quote } from "../values.ts";
import { type Cell, cellText } from "./cells.ts";
import { type Column, columnNamed, IGNORE, metadata, nearestColumn, variable } from "./columns.ts";

/** How far down a header is looked for. */
export const HEADER_ROWS = 20;

const LIKE_A_CHECK = /^(must|should|min|max|no|expect|stages)_|^(must|min|max|expect|stages)[\s.-]/i;

export const NO_INPUT =
  "no input column, so the input is empty and the other columns are variables in context. To name one, map it: COLUMN=input.";

export interface Header {
  index: number;
  /** How many of its cells name a field or a check. */
  known: number;
  width: number;
}

/** The names that a kind of table has for its columns. */
export interface Vocabulary {
  isKnown(name: string): boolean;
  /** The column that such a table is about, such as a case's input. */
  isKey(name: string): boolean;
}

/** The row that names the most known columns; without any, the first row that has several cells. */
export function findHeader(rows: Cell[][], { isKnown, isKey }: Vocabulary): Header {
  const scored = rows.map((cells, index) => {
    const names = cells.map(cellText).filter(Boolean);
    return { index, known: new Set(names.filter(isKnown)).size, width: names.length };
  });
  const [best = { index: 0, known: 0, width: 0 }] = scored.toSorted((a, b) => b.known - a.known);
  const wide = scored.find((row) => row.width > 1);
  // Known words further down, such as "source", are values if there is only one, or a row above names the key.
  const namesKey = wide && rows[wide.index]?.some((cell) => isKey(cellText(cell)));
  const doubtful =
    (best.known === 1 || namesKey) && wide && wide.index < best.index && wide.width >= best.width;
  return best.known > 0 && !doubtful ? best : (wide ?? best);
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
  const hasInput = names.some((name) => reader.mapping.isInput(name));
  if (!hasInput) reader.note(NO_INPUT);
  const columns = names.map((name, index) => {
    const column = known[index];
    if (column || !name) return column === IGNORE ? undefined : column;
    refuseMisspelt(name, where);
    reader.mapping.leftOver = true;
    if (!hasInput) return variable(name);
    reader.note(
      `column ${quote(name)} is kept in metadata, which no target or check sees. To use it, map it to a field, a check or context.NAME.`,
    );
    return metadata(names.indexOf(name) === index ? name : `${name} (column ${index + 1})`);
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
