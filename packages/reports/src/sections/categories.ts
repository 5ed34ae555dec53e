import type { CategorySummary, GroupSummary, Report, Verdict } from "@flipgate/schema";
import { type Column, figures, table } from "../table.ts";
import { note, type SectionOf, type Tone } from "../view.ts";
import { change, changeRange, count, percent, points, rateRange, UNKNOWN } from "../words.ts";

export const VERDICT_TONES: Record<Verdict, Tone> = { pass: "good", fail: "bad", inconclusive: "warn" };

export interface Categorised {
  categories: CategorySummary[];
  outcomes?: Report["outcomes"];
}

export const categoryName: Column<{ name: string }> = { title: "Category", cell: ({ name }) => name };

/** Those that did not pass come first, so that a cut table still holds them. */
export function gravestFirst({ categories }: Categorised): CategorySummary[] {
  const rank = ({ verdict }: CategorySummary) => ["inconclusive", "fail"].indexOf(verdict ?? "");
  return categories.toSorted((a, b) => rank(b) - rank(a));
}

function rateColumns(groups: GroupSummary[]): (Column<GroupSummary> | false)[] {
  return [
    figures("Passed", (group) => `${count(group.passed)}/${count(group.passed + group.failed)}`),
    groups.some((group) => group.errors > 0) && figures("Errors", (group) => count(group.errors)),
    figures("Rate", ({ pass_rate: rate, interval, baseline_rate: baseline }) => ({
      text: percent(rate),
      gauge: rate === null ? undefined : { rate, interval, baseline },
    })),
    figures("95% interval", (group) => (group.pass_rate === null ? UNKNOWN : rateRange(group.interval))),
    groups.some((group) => group.baseline_rate !== null) &&
      figures("Baseline", (group) => percent(group.baseline_rate)),
  ];
}

export const categories: SectionOf<Categorised> = (source, rows) => {
  const all = gravestFirst(source);
  const compared = all.some((category) => category.compared > 0);
  const sized = all.some((category) => category.detectable_drop !== null);
  const blocks = table<CategorySummary>(all, rows, [
    categoryName,
    all.some(({ verdict }) => verdict !== null) && {
      title: "Verdict",
      cell: ({ verdict }) => (verdict ? { text: verdict, tone: VERDICT_TONES[verdict] } : ""),
    },
    ...rateColumns(all),
    compared && figures("Change", (category) => change(category.difference)),
    compared && figures("Change interval", (category) => changeRange(category.difference_interval)),
    sized &&
      figures("Detectable drop", ({ detectable_drop: drop }) =>
        drop === null ? "too few cases" : points(drop),
      ),
  ]);
  if (compared) blocks.push(note("Baseline and change cover the cases that both runs share."));
  if (sized)
    blocks.push(
      note("Detectable drop is what the rate alone could show. Single breaks are found case by case."),
    );
  const needed = all.find(({ cases, cases_needed }) => cases < (cases_needed?.cases ?? 0))?.cases_needed;
  if (sized && needed)
    blocks.push(
      note(`A category needs ${count(needed.cases)} cases to detect a drop of ${points(needed.drop)}.`),
    );
  if (source.outcomes?.flaky)
    blocks.push(note("Rates leave re-tests out, so a flaky case still lowers them."));
  return { title: "Categories", blocks };
};

export const trials: SectionOf<Report> = (report, rows) => ({
  title: `Over ${report.trials} trials a case`,
  folded: true,
  blocks: table(report.trials > 1 ? gravestFirst(report) : [], rows, [
    categoryName,
    figures(`pass@${report.trials} (any trial)`, (category) => percent(category.pass_at_k)),
    figures(`pass^${report.trials} (every trial)`, (category) => percent(category.pass_all_k)),
  ]),
});

export const difficulties: SectionOf<Report> = (report, rows) => ({
  title: "By difficulty",
  folded: true,
  blocks: table(report.difficulties, rows, [
    { title: "Difficulty", cell: ({ name }) => name },
    ...rateColumns(report.difficulties),
  ]),
});
