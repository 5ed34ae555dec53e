import type { Block, Cell, Comparison, Table, View } from "../view.ts";
import { markup, withoutLogCommands } from "./escape.ts";
import { STYLE } from "./html-style.ts";

export function toHtml(view: View): string {
  const sections = view.sections.map(
    ({ title, blocks }) =>
      `<section><h2>${markup(title)}</h2>\n${blocks.map(blockHtml).join("\n")}</section>`,
  );
  return withoutLogCommands(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${markup(`${view.title} · ${view.subject}`)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<header class="${view.tone}">
<p class="subject">${markup(view.subject)}</p>
<h1>${markup(view.title)}</h1>
<p>${markup(view.summary)}</p>
</header>
${sections.join("\n")}
</main>
</body>
</html>
`);
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case "note":
      return `<p class="note">${markup(block.text)}</p>`;
    case "finding": {
      const detail = block.detail ? `<p class="note">${markup(block.detail)}</p>` : "";
      const command = block.command ? `<pre>${markup(block.command)}</pre>` : "";
      return `<div class="finding ${block.tone}"><p>${markup(block.text)}</p>${detail}${command}</div>`;
    }
    case "commands":
      return `<details><summary>${markup(block.label)}</summary><pre>${markup(block.lines.join("\n"))}</pre></details>`;
    case "facts":
      return `<dl class="card">${block.facts.map(([name, value]) => `<dt>${markup(name)}</dt><dd>${markup(value)}</dd>`).join("")}</dl>`;
    case "table":
      return table(block);
    case "comparison":
      return comparison(block);
  }
}

function table({ columns, rows }: Table): string {
  const align = (index: number) => (columns[index]?.numeric ? ' class="number"' : "");
  const head = columns.map(({ title }, index) => `<th scope="col"${align(index)}>${markup(title)}</th>`);
  const body = rows.map(
    (row) => `<tr>${row.map((one, index) => `<td${align(index)}>${cell(one)}</td>`).join("")}</tr>`,
  );
  return `<div class="card scroll" tabindex="0"><table><thead><tr>${head.join("")}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}

function cell({ text, tone, gauge }: Cell): string {
  if (tone) return `<span class="pill ${tone}">${markup(text)}</span>`;
  if (!gauge) return markup(text);
  const at = (rate: number) => `${(rate * 100).toFixed(1)}%`;
  const [low, high] = gauge.interval;
  const marks = [
    `<i class="range" style="left:${at(low)};width:${at(high - low)}"></i>`,
    gauge.baseline === null ? "" : `<i class="before" style="left:${at(gauge.baseline)}"></i>`,
    `<i class="now" style="left:${at(gauge.rate)}"></i>`,
  ];
  return `${markup(text)}<span class="gauge" title="Dot: this run. Band: its 95% interval. Tick: the baseline.">${marks.join("")}</span>`;
}

function comparison({ title, detail, input, problems, answers }: Comparison): string {
  const figure = (label: string, html: string) =>
    `<figure><figcaption>${markup(label)}</figcaption><blockquote dir="auto">${html}</blockquote></figure>`;
  const sides = answers.map(({ label, pieces }) =>
    figure(
      label,
      pieces.map(({ text, marked }) => (marked ? `<mark>${markup(text)}</mark>` : markup(text))).join(""),
    ),
  );
  return `<article class="card">
<div><h3>${markup(title)}</h3><p class="note">${markup(detail)}</p>
<ul>${problems.map((problem) => `<li>${markup(problem)}</li>`).join("")}</ul></div>
${figure("Input", markup(input))}
<div class="sides">${sides.join("")}</div>
</article>`;
}
