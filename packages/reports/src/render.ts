import type { Report, ReportFormat, RunDiff } from "@flipgate/schema";
import { toHtml } from "./formats/html.ts";
import { toJunit } from "./formats/junit.ts";
import { toMarkdown } from "./formats/markdown.ts";
import { toText } from "./formats/text.ts";
import { diffView, reportView } from "./views.ts";

const RENDERERS: Record<ReportFormat, (report: Report) => string> = {
  txt: (report) => toText(reportView(report, 30)),
  md: (report) => toMarkdown((rows) => reportView(report, rows)),
  html: (report) => toHtml(reportView(report, 500)),
  xml: toJunit,
  json: (report) => `${JSON.stringify(report)}\n`,
};

export function renderReport(report: Report, format: ReportFormat): string {
  return RENDERERS[format](report);
}

export function renderDiff(diff: RunDiff): string {
  return toText(diffView(diff, 100));
}
