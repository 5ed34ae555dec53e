import { printable } from "@flipgate/schema/wording";
import { markdownTable } from "markdown-table";
import type { Block, Comparison, Section, Tone, View } from "../view.ts";
import { markup, oneLine, withoutLogCommands } from "./escape.ts";

/** GitHub takes 65,536 characters in a comment. Counting bytes errs on the safe side, and a recipe may add a line. */
const MOST_BYTES = 64_000;
const CUT = "_Cut to fit a comment. The HTML and JSON reports hold the rest._";

const SIGNS: Record<Tone, string> = { good: "✅", bad: "❌", warn: "⚠️", quiet: "ℹ️" };

/** Shortens every list until the report fits, and only then leaves blocks out. */
export function toMarkdown(viewWith: (rows: number) => View): string {
  let text = "";
  for (const rows of [30, 10, 3]) {
    const page = fit(viewWith(rows));
    text = page.text;
    if (page.whole) break;
  }
  return text;
}

function fit(view: View): { text: string; whole: boolean } {
  const parts: string[] = [];
  let room = MOST_BYTES;
  let whole = true;
  const take = (text: string): string[] => {
    const safe = withoutLogCommands(text);
    const bytes = Buffer.byteLength(safe) + 2;
    if (bytes > room) {
      whole = false;
      return [];
    }
    room -= bytes;
    return [safe];
  };
  parts.push(...take(`## ${SIGNS[view.tone]} ${inline(view.title)}`));
  parts.push(...take(`**${inline(view.summary)}**<br>${inline(view.subject)}`));
  if (view.url) parts.push(...take(`[Open this run in the dashboard](<${view.url}>)`));
  for (const section of view.sections) {
    // The frame is paid for first, so that a <details> that opens also closes.
    const [open, close] = frame(section);
    if (take(`${open}\n\n${close}`).length === 0) continue;
    const blocks = section.blocks.flatMap((block) => take(blockMarkdown(block)));
    if (blocks.length > 0) parts.push(open, ...blocks, close);
  }
  if (!whole) parts.push(CUT);
  return { text: `${parts.filter(Boolean).join("\n\n")}\n`, whole };
}

function frame({ title, folded }: Section): [string, string] {
  return folded
    ? [`<details><summary>${markup(title)}</summary>`, "</details>"]
    : [`### ${inline(title)}`, ""];
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case "note":
      return `<sub>${inline(block.text)}</sub>`;
    case "finding": {
      const detail = block.detail ? `<br>${inline(block.detail)}` : "";
      return `${SIGNS[block.tone]} ${inline(block.text)}${detail}${block.command ? `\n\n${shell(block.command)}` : ""}`;
    }
    case "commands":
      return `<details><summary>${markup(block.label)}</summary>\n\n${shell(block.lines.join("\n"))}\n\n</details>`;
    case "facts":
      return block.facts.map(([name, value]) => `- **${inline(name)}:** ${inline(value)}`).join("\n");
    case "table":
      return markdownTable(
        [
          block.columns.map(({ title }) => inline(title)),
          ...block.rows.map((row) =>
            row.map(({ text, tone }) => (tone ? `${SIGNS[tone]} ` : "") + inline(text)),
          ),
        ],
        { align: block.columns.map(({ numeric }) => (numeric ? "r" : "l")), alignDelimiters: false },
      );
    case "comparison":
      return comparison(block);
  }
}

/** Answers go in <code>, which wraps inside a table and in which GitHub links and notifies nobody. */
function comparison({ title, detail, input, problems, answers }: Comparison): string {
  const literal = (text: string) => markup(text).replaceAll("\n", "<br>");
  const cells = answers.map(({ pieces }) => {
    const html = pieces.map(({ text, marked }) =>
      marked ? `<b><ins>»${literal(text)}«</ins></b>` : literal(text),
    );
    return `<td valign="top" width="50%"><code>${html.join("")}</code></td>`;
  });
  const table = [
    "<table>",
    `<tr><td colspan="2"><b>Input</b> <code>${literal(input)}</code></td></tr>`,
    `<tr>${answers.map(({ label }) => `<th><code>${literal(label)}</code></th>`).join("")}</tr>`,
    "<tr>",
    ...cells,
    "</tr>",
    "</table>",
  ];
  const lines = [
    `<sub>${inline(detail)}</sub>`,
    ...problems.map((problem) => `${SIGNS.bad} ${inline(problem)}`),
  ];
  return `#### ${inline(title)}\n\n${lines.join("<br>\n")}\n\n${table.join("\n")}`;
}

function shell(command: string): string {
  const longest = (command.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}sh\n${printable(command)}\n${fence}`;
}

/** A backslash does not stop GitHub from making a mention, a link, a reference or an emoji of these. */
const LIVE_WORD = /@|:\/\/|www\.|#\d|gh-\d|:[\w+-]*[a-z][\w+-]*:/i;
const WORD_OR_DELIMITER = /[^\s`|\\[\]"]+|[`|\\[\]]/g;
const SYNTAX = /[*<>~&$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** Text that stays text after other text on its line: in a heading, a sentence or a table's cell. */
function inline(text: string): string {
  return oneLine(text).replace(WORD_OR_DELIMITER, (word) => {
    if ("`|\\[]".includes(word)) return `\\${word}`;
    return LIVE_WORD.test(word) ? `\`${word}\`` : word.replace(SYNTAX, "\\$&");
  });
}
