import { type CategorySummary, own, type Performance } from "@flipgate/schema";
import { type Column, figures, table } from "../table.ts";
import type { SectionOf } from "../view.ts";
import { count, dollars, duration, percent, score, UNKNOWN } from "../words.ts";
import { type Categorised, categoryName, gravestFirst } from "./categories.ts";

/** A figure, with the baseline's where that is known and reads differently. */
function against(title: string, write: (figures: Performance) => string): Column<CategorySummary> {
  return figures(title, (category) => {
    const now = write(category);
    const before = category.baseline ? write(category.baseline) : UNKNOWN;
    return before === UNKNOWN || before === now ? now : `${now} (was ${before})`;
  });
}

export const performance: SectionOf<Categorised> = (source, rows) => ({
  title: "Refusals, latency and cost",
  folded: true,
  blocks: table(gravestFirst(source), rows, [
    categoryName,
    against("Refusals", (of) => percent(of.refusal_rate)),
    against("p50", (of) => duration(of.latency_p50_ms)),
    against("p95", (of) => duration(of.latency_p95_ms)),
    against("Tokens in", (of) => count(of.input_tokens)),
    against("Tokens out", (of) => count(of.output_tokens)),
    against("Cost per call", (of) => dollars(of.cost_per_call_usd)),
  ]),
});

export const metrics: SectionOf<Categorised> = (source, rows) => {
  const means = gravestFirst(source).flatMap((category) =>
    Object.entries(category.metrics).map(([metric, now]) => ({
      ...now,
      name: category.name,
      metric,
      before: own(category.baseline?.metrics, metric)?.mean,
    })),
  );
  return {
    title: "Metrics",
    folded: true,
    blocks: table(means, rows, [
      categoryName,
      { title: "Metric", cell: ({ metric }) => metric },
      figures("Mean", ({ mean }) => score(mean)),
      means.some(({ before }) => before !== undefined) && figures("Baseline", ({ before }) => score(before)),
      figures("Scored", ({ scored }) => count(scored)),
    ]),
  };
};
