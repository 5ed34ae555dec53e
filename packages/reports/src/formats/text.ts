import { printable } from "@flipgate/schema/wording";
import stringWidth from "string-width";
import textTable from "text-table";
import type { Block, Comparison, Tone, View } from "../view.ts";
import { oneLine, withoutLogCommands } from "./escape.ts";

const SIGNS: Record<Tone, string> = { good: "✓", bad: "✗", warn: "?", quiet: "·" };

export function toText(view: View): string {
  const head = [`${SIGNS[view.tone]} ${view.title}`, indent(printable(`${view.subject}\n${view.summary}`))];
  if (view.url) head.push(indent(oneLine(view.url)));
  const sections = view.sections.map(({ title, blocks }) => {
    const body = blocks.map((block, index) => {
      const apart = index > 0 && block.kind !== "finding" && block.kind !== "note";
      return (apart ? "\n" : "") + indent(blockText(block));
    });
    return [oneLine(title), ...body].join("\n");
  });
  return withoutLogCommands(`${[head.join("\n"), ...sections].join("\n\n")}\n`);
}

export function blockText(block: Block): string {
  switch (block.kind) {
    case "note":
      return oneLine(block.text);
    case "finding":
      return [
        `${SIGNS[block.tone]} ${oneLine(block.text)}`,
        block.detail && `  ${oneLine(block.detail)}`,
        block.command && `  $ ${oneLine(block.command)}`,
      ]
        .filter(Boolean)
        .join("\n");
    case "commands":
      return `${oneLine(block.label)}:\n${indent(printable(block.lines.join("\n")))}`;
    case "facts":
      return columns(block.facts);
    case "table":
      return columns(
        [block.columns.map(({ title }) => title), ...block.rows.map((row) => row.map(({ text }) => text))],
        block.columns.map(({ numeric }) => (numeric ? "r" : "l")),
      );
    case "comparison":
      return comparison(block);
  }
}

function comparison({ title, detail, input, problems, answers }: Comparison): string {
  const quote = (label: string, text: string) => `${oneLine(label)}\n${printable(text).replace(/^/gm, "│ ")}`;
  const body = [
    ...problems.map((problem) => `✗ ${oneLine(problem)}`),
    quote("Input", input),
    ...answers.map(({ label, pieces }) =>
      quote(label, pieces.map(({ text, marked }) => (marked ? `»${text}«` : text)).join("")),
    ),
  ];
  return `${oneLine(`${title} · ${detail}`)}\n${indent(body.join("\n"))}`;
}

function columns(rows: string[][], align?: ("l" | "r")[]): string {
  return textTable(
    rows.map((row) => row.map(oneLine)),
    { align, stringLength: stringWidth },
  );
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
