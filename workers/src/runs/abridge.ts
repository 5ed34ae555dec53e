import type { RunSummary } from "@flipgate/schema";

/** A run's row holds 2 MB in D1. Its categories are few enough to fit, but these lists have no such bound. */
const LIST_BYTES = { reasons: 250_000, notices: 100_000, difficulties: 50_000 } as const;

function head<T>(items: T[], bytes: number): T[] {
  let size = 0;
  return items.filter((item) => {
    size += Buffer.byteLength(JSON.stringify(item));
    return size <= bytes;
  });
}

/** The summary as the run's row keeps it. The gravest reasons come first, and the reports keep them all. */
export function abridge(summary: RunSummary): RunSummary {
  const reasons = head(summary.reasons, LIST_BYTES.reasons);
  const notices = head(summary.notices, LIST_BYTES.notices);
  const difficulties = head(summary.difficulties, LIST_BYTES.difficulties);
  const kept = { ...summary, reasons, notices, difficulties };
  const cut = (["reasons", "notices", "difficulties"] as const).filter(
    (list) => kept[list].length < summary[list].length,
  );
  if (cut.length > 0) {
    const message = `These lists are cut short here, and whole in report.json: ${cut.join(", ")}.`;
    notices.push({ code: "abridged", effect: "notice", message });
  }
  return kept;
}
