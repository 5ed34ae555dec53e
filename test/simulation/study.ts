import { mean, seededRandom } from "@flipgate/analysis";
import type { GateSettings } from "@flipgate/schema";
import { type Played, play, recordBaseline } from "./play.ts";
import { CHANGES, type Change, makeSuite, type Shape, STANDARD } from "./suite.ts";

export interface Study {
  seed: string;
  suites: number;
  shape?: Partial<Shape>;
  settings?: GateSettings;
  baselineTrials?: number;
}

export interface Figures {
  /** The share of runs with any verdict but `pass`. */
  blocked: number;
  failed: number;
  calls: number;
  rounds: number;
}

function figures(runs: Played[]): Figures {
  const average = (value: (run: Played) => number | boolean) =>
    mean(runs.map((run) => Number(value(run)))) ?? 0;
  return {
    blocked: average(({ verdict }) => verdict !== "pass"),
    failed: average(({ verdict }) => verdict === "fail"),
    calls: average(({ calls }) => calls),
    rounds: average(({ rounds }) => rounds),
  };
}

/** A suite and its baseline depend on the seed and index alone, so every rule and change meets the same ones. */
function runsOn(study: Study, index: number, change: Change, runs: number, stream: string): Played[] {
  const setup = seededRandom(`${study.seed}/${index}`);
  const suite = makeSuite(setup, { ...STANDARD, ...study.shape });
  const baseline = recordBaseline(suite, study.baselineTrials ?? 5, setup);
  const random = seededRandom(`${study.seed}/${index}/${stream}`);
  return Array.from({ length: runs }, () =>
    play(CHANGES[change](suite, random), baseline, study.settings ?? {}, random),
  );
}

/** One run of the change on each suite. */
export function measure(study: Study, change: Change): Figures {
  return figures(
    Array.from({ length: study.suites }, (_, index) => runsOn(study, index, change, 1, change)).flat(),
  );
}

/**
 * A team keeps one baseline for many pull requests, so a lucky one blocks again and again. This finds the worst 1%
 * by `runs` harmless changes each, narrows them with more, and measures them on fresh runs so that the choosing
 * does not inflate the figure.
 */
export function measureUnluckiest(study: Study, runs: number): Figures {
  const worst = (indexes: number[], share: number, tries: number) =>
    indexes
      .map((index) => ({ index, ...figures(runsOn(study, index, "harmless", tries, `rank-${tries}`)) }))
      .sort((a, b) => b.blocked - a.blocked || b.calls - a.calls)
      .slice(0, Math.ceil(study.suites * share))
      .map(({ index }) => index);
  const all = Array.from({ length: study.suites }, (_, index) => index);
  const unluckiest = worst(worst(all, 0.05, runs), 0.01, runs * 10);
  return figures(unluckiest.flatMap((index) => runsOn(study, index, "harmless", runs * 10, "fresh")));
}
