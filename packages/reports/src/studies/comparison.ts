import type { ComparisonFindings, RankingFindings, WinRates } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { figures, table } from "../table.ts";
import { type Block, note } from "../view.ts";
import { count, list, percent, rateRange } from "../words.ts";
import { type Finished, ROWS, rateWithRange, renderStudy } from "./frame.ts";

const CASES_NAMED = 10;

function headline({ winner }: WinRates): string {
  if (winner === null) return "No verdict: too many pairs ended in an error";
  return winner === "draw" ? "A draw: neither run is clearly better" : `The judge prefers run ${winner}`;
}

function reviewOf({ id, inconsistent_cases, reviewed }: Finished<ComparisonFindings>): Block[] {
  if (inconsistent_cases.length === 0) return [];
  const blocks: Block[] = [note(list(inconsistent_cases, CASES_NAMED))];
  if (reviewed.done > 0) {
    const rate = rateWithRange(reviewed.win_rate_b, reviewed.interval);
    blocks.push(note(`People have settled ${count(reviewed.done)}. With their verdicts, b wins ${rate}.`));
  }
  if (reviewed.pending > 0) {
    const text = `${plural(reviewed.pending, "pair")} left to review.`;
    blocks.push({
      kind: "finding",
      tone: "warn",
      text,
      command: `flipgate compare review ${id} --rater YOUR_NAME`,
    });
  }
  return blocks;
}

export function renderComparison(comparison: Finished<ComparisonFindings>): string {
  const { a, b, wins_a, wins_b, ties, inconsistent, errors, categories } = comparison;
  const facts: [string, string][] = [
    ["Win rate of b", rateWithRange(comparison.win_rate_b, comparison.interval)],
    [
      "At equal lengths",
      rateWithRange(comparison.length_controlled_win_rate_b, comparison.length_controlled_interval),
    ],
    ["Order consistency", percent(comparison.order_consistency)],
    [
      "Pairs",
      `${count(wins_b)} to b, ${count(wins_a)} to a, ${count(ties)} tied, ${count(inconsistent)} flipped, ${plural(errors, "error")}`,
    ],
  ];
  if (errors > 0) facts.push(["Counting errors either way", `${rateRange(comparison.bounds)}%`]);
  const byCategory = table(categories.length > 1 ? categories : [], ROWS, [
    { title: "Category", cell: (item) => item.name },
    figures("Pairs", (item) => count(item.pairs)),
    figures("Win rate of b", (item) => rateWithRange(item.win_rate_b, item.interval)),
  ]);
  return renderStudy(comparison, {
    title: headline(comparison),
    tone: comparison.winner === null ? "warn" : "quiet",
    summary: `a is ${a} and b is ${b}. Each pair was judged in both orders.`,
    sections: [
      { title: "Result (95% intervals)", blocks: [{ kind: "facts", facts }, ...byCategory] },
      { title: "Flipped with the order", blocks: reviewOf(comparison) },
    ],
  });
}

export function renderRanking(ranking: Finished<RankingFindings>): string {
  const { standings, pairings } = ranking;
  const ratings = table(standings, ROWS, [
    figures("Rank", (item) => String(item.rank)),
    { title: "Run", cell: (item) => item.run },
    { title: "Label", cell: (item) => item.label },
    figures("Elo", (item) => item.elo.toFixed(0)),
    figures("95% interval", (item) => item.interval.map((bound) => bound.toFixed(0)).join(" to ")),
  ]);
  const meetings = table(pairings, ROWS, [
    { title: "a", cell: (item) => item.a },
    { title: "b", cell: (item) => item.b },
    figures("Win rate of b", (item) => rateWithRange(item.win_rate_b, item.interval)),
    figures("At equal lengths", (item) => percent(item.length_controlled_win_rate_b)),
    figures("Consistency", (item) => percent(item.order_consistency)),
  ]);
  return renderStudy(ranking, {
    title: standings.length > 0 ? `${plural(standings.length, "run")} ranked` : "No ranking",
    tone: standings.length > 0 ? "quiet" : "warn",
    summary:
      "Each run met every other in both orders. The mean is 1000, and 400 points are odds of ten to one.",
    sections: [
      { title: "Ranking", blocks: ratings },
      { title: "Head to head", blocks: meetings },
    ],
  });
}
