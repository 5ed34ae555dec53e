export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0f1217); --card: light-dark(#fff, #171b22); --line: light-dark(#dfe3e9, #2b323d);
  --ink: light-dark(#1a202b, #e4e8ee); --soft: light-dark(#5a6575, #9aa5b4); --accent: light-dark(#3558c8, #8eaaff);
  --good: light-dark(#12703a, #5fd38d); --bad: light-dark(#b9232c, #ff8d8d); --warn: light-dark(#875600, #f0bd5a);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .warn { --tone: var(--warn) } .quiet { --tone: var(--soft) }
* { box-sizing: border-box; margin: 0 }
body { background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, -apple-system, "Segoe UI", sans-serif }
main { max-width: 1120px; margin: auto; padding: clamp(14px, 3vw, 40px); overflow-wrap: anywhere }
header, .pill { background: color-mix(in srgb, var(--tone) 9%, var(--card)) }
header { padding: clamp(16px, 3vw, 28px); border-radius: 12px; border: 1px solid color-mix(in srgb, var(--tone) 35%, var(--card)) }
h1 { color: var(--tone); font-size: clamp(24px, 4vw, 36px); line-height: 1.3; letter-spacing: -.02em }
h2 { font-size: 18px; letter-spacing: -.01em }
h3 { font: 600 15px/1.5 var(--mono) }
section { margin-top: 32px } section > * + * { margin-top: 10px }
.subject { color: var(--soft); font: 13px/1.5 var(--mono) }
.note { color: var(--soft); font-size: 13px }
.card, .finding { background: var(--card); border: 1px solid var(--line); border-radius: 10px }
.finding { padding: 12px 16px; border-left: 4px solid var(--tone) }
pre { margin-top: 8px; padding: 9px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--page);
  font: 13px/1.5 var(--mono); white-space: pre-wrap; user-select: all }
summary { color: var(--accent); font-size: 14px; cursor: pointer }
article > :not(.sides), .sides > figure { padding: 12px 16px }
article > figure, .sides > figure { border-top: 1px solid var(--line) }
article ul { margin-top: 6px; padding: 0; list-style: none; color: var(--bad) }
.sides { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr }
.sides > figure + figure { border-left: 1px solid var(--line) }
figcaption, th, dt { color: var(--soft); font-size: 13px; font-weight: 600 }
blockquote { white-space: pre-wrap }
mark { color: inherit; background: color-mix(in srgb, var(--bad) 22%, var(--card)); border-bottom: 2px solid var(--bad) }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; overflow-wrap: break-word }
th, td { padding: 9px 14px; text-align: left; vertical-align: top }
td { border-top: 1px solid var(--line); max-width: 34em }
td:first-child { font-weight: 550; min-width: 9em }
td:last-child:not(.number) { min-width: 18em }
.number { text-align: right } td.number { white-space: nowrap } th { vertical-align: bottom }
.pill { padding: 2px 9px; border-radius: 99px; color: var(--tone); font-size: 13px; font-weight: 600 }
.gauge { position: relative; display: inline-block; width: 84px; height: 6px; margin-left: 10px; vertical-align: 2px;
  border-radius: 3px; background: var(--line) }
.gauge i { position: absolute; border-radius: 5px }
.range { top: 0; height: 6px; background: color-mix(in srgb, var(--accent) 40%, var(--card)) }
.now { top: -2px; width: 10px; height: 10px; margin-left: -5px; background: var(--accent) }
.before { top: -5px; width: 2px; height: 16px; margin-left: -1px; background: var(--ink) }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 6px 20px; align-items: baseline; padding: 14px 16px; font-size: 14px }
@media (max-width: 640px) {
  .sides { grid-auto-flow: row } .sides > figure + figure { border-left: 0 }
  .gauge { display: none } th, td { padding: 8px 10px }
}
`;
