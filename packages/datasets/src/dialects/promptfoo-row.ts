import { type Fields, setPath } from "../values.ts";
import { isAssertionType } from "./promptfoo-assertions.ts";

const OLD_NAMES = new Map([
  ["fn", "javascript"],
  ["eval", "javascript"],
  ["grade", "llm-rubric"],
]);

export function isPromptfooHeader(names: string[]): boolean {
  return names.some((name) => /^__(expected\d*|description|metadata:.*)$/i.test(name));
}

const splitList = (text: string): string[] =>
  text.split(/(?<!\\),/).map((item) => item.replaceAll("\\,", ",").trim());

/** A cell is `type: value` or `type(threshold): value`; any other text is what the answer must equal. */
function assertionIn(cell: string): Fields {
  if (cell.startsWith("file://")) return { type: "javascript" };
  const [, name = "", threshold, value = ""] =
    /^([a-z][\w-]*)(?:\(([\d.]+)\))?(?::\s*(.*))?$/s.exec(cell) ?? [];
  const type = OLD_NAMES.get(name) ?? name;
  if (!isAssertionType(type)) return { type: "equals", value: cell };
  return {
    type,
    value: /-(all|any)$/.test(type) ? splitList(value) : value || undefined,
    threshold: threshold === undefined ? undefined : Number(threshold),
  };
}

/** A row of promptfoo's CSV as the test that it stands for. */
export function testInRow(names: string[], cells: string[]): Fields {
  const assert: Fields[] = [];
  const test: Fields = { vars: {}, assert };
  for (const [index, name] of names.entries()) {
    const cell = cells[index] ?? "";
    const [, key, list] = /^__metadata:(.+?)(\[\])?$/i.exec(name) ?? [];
    if (name && !name.startsWith("__")) setPath(test, ["vars", name], cell);
    else if (!name || !cell) continue;
    else if (/^__expected\d*$/i.test(name)) assert.push(assertionIn(cell));
    else if (key) setPath(test, ["metadata", key.toLowerCase()], list ? splitList(cell) : cell);
    else setPath(test, [name.slice(2).toLowerCase()], cell);
  }
  return test;
}
