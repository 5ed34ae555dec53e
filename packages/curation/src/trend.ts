import type { Run, TrendPoint } from "@flipgate/schema";

export type TrendRun = Pick<
  Run,
  "id" | "created_at" | "commit" | "verdict" | "dataset" | "baseline" | "categories" | "judge"
>;

function judgeOf({ judge }: TrendRun): string | null {
  return judge ? `${judge.name}@${judge.version}` : null;
}

function marksBetween(before: TrendRun, after: TrendRun): TrendPoint["marks"] {
  const marks: TrendPoint["marks"] = [
    { kind: "version", from: String(before.dataset.version), to: String(after.dataset.version) },
    { kind: "baseline", from: before.baseline?.id ?? null, to: after.baseline?.id ?? null },
    { kind: "judge", from: judgeOf(before), to: judgeOf(after) },
  ];
  return marks.filter(({ from, to }) => from !== to);
}

/** `before` is the run that precedes it in the same trend. */
export function trendPoint(run: TrendRun, before: TrendRun | undefined): TrendPoint {
  return {
    run: run.id,
    created_at: run.created_at,
    commit: run.commit,
    verdict: run.verdict,
    dataset_version: run.dataset.version,
    categories: run.categories.map(({ name, cases, errors, pass_rate, interval }) => ({
      name,
      cases,
      errors,
      pass_rate,
      interval,
    })),
    marks: before ? marksBetween(before, run) : [],
  };
}
