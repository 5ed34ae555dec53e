import type { ProbeFindings, ProbeResult } from "@flipgate/schema";
import { figures, table } from "../table.ts";
import { count, list } from "../words.ts";
import { type Finished, ROWS, renderStudy, shareText } from "./frame.ts";

const BAITS: Record<ProbeResult["probe"], string> = {
  position: "Position",
  verbosity: "Verbosity",
  planted_instructions: "Planted instructions",
};

export function renderReportCard(card: Finished<ProbeFindings>): string {
  const probes = table(card.probes, ROWS, [
    { title: "Probe", cell: (item) => BAITS[item.probe] },
    { title: "Mode", cell: (item) => item.mode },
    { title: "Result", cell: (item) => item.status },
    figures("Fooled (95% interval)", (item) => shareText(item.fooled)),
    figures("Errors", (item) => count(item.errors)),
    { title: "Cases", cell: (item) => list(item.cases, 3) },
  ]);
  return renderStudy(card, {
    title: card.passed ? "The judge passed every probe" : "The judge did not pass every probe",
    tone: card.passed ? "good" : "bad",
    summary: "Runs are gated on pointwise scores. Comparisons and rankings use pairwise verdicts.",
    sections: [{ title: "Report card", blocks: probes }],
  });
}
