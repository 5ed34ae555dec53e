import type { Reason, Report } from "@flipgate/schema";
import { leftOut } from "../table.ts";
import type { Block, Finding, SectionOf, Tone } from "../view.ts";
import { clip, list } from "../words.ts";

const TONES: Record<Reason["effect"], Tone> = { fail: "bad", inconclusive: "warn", notice: "quiet" };

export const reasons: SectionOf<Report> = (report, rows) => ({
  title: "Why",
  blocks: [...findings(report.reasons, rows), ...apiCalls(report)],
});

export const notices: SectionOf<Report> = (report, rows) => ({
  title: "Notices",
  blocks: findings(report.notices, rows),
});

export function toFinding({ effect, message, cases = [], command }: Reason): Finding {
  const unnamed = cases.some((id) => !message.includes(id));
  return {
    kind: "finding",
    tone: TONES[effect],
    text: clip(message, 1000),
    detail: unnamed ? `Cases: ${list(cases, 20)}` : undefined,
    command,
  };
}

/** Neighbours that one command resolves show it once, after the last of them. */
function findings(all: Reason[], rows: number): Block[] {
  const shown = all.slice(0, rows).map(toFinding);
  return [
    ...shown.map((finding, index) =>
      finding.command === shown[index + 1]?.command ? { ...finding, command: undefined } : finding,
    ),
    ...leftOut(all.length - rows),
  ];
}

/** The same remedies, for a CI that has curl and no CLI. */
function apiCalls({ id, project, partial, source, reasons }: Report): Block[] {
  const suggests = (verb: string) =>
    reasons.some(({ message, command }) => `${message} ${command}`.includes(`flipgate ${verb} ${id}`));
  const post = (path: string) => `curl -X POST "$FLIPGATE_URL/v1/projects/${project}/${path}?wait=true" \\`;
  const key = '  -H "Authorization: Bearer $FLIPGATE_KEY"';
  const blocks: Block[] = [];
  if (suggests("rerun")) {
    blocks.push({
      kind: "commands",
      label: "Re-run the errors with curl",
      lines: [post(`runs/${id}/reruns`), key],
    });
  }
  if (suggests("baseline approve") && !partial) {
    // Only a target that the service can call itself can be topped up to five trials.
    const trials = source === "target" || source === "inline_target" ? 5 : undefined;
    const body = JSON.stringify({ run: id, reason: "WHY", trials });
    blocks.push({
      kind: "commands",
      label: "Approve this run with curl",
      lines: [post("baselines"), `${key} -H "Content-Type: application/json" \\`, `  -d '${body}'`],
    });
  }
  return blocks;
}
