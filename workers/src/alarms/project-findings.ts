import {
  ANCHOR_WATCH,
  type Episode,
  findEpisodes,
  findMixShifts,
  findNewModels,
  findSilences,
  findStretches,
  type Mix,
  sum,
} from "@flipgate/analysis";
import type { SweepNote } from "@flipgate/store";
import { type Finding, type Resolutions, topic } from "./findings.ts";
import { percent } from "./signals.ts";

/** How many traces must have been due. Chance alone leaves out ten on one day in 22,000. */
const MISSING = { project: 5, category: 10 };

type Search = (sweeps: readonly SweepNote[], resolutions: Resolutions) => Finding[];

function mixes(sweeps: readonly SweepNote[]): Mix[] {
  return sweeps.flatMap(({ day, night }) =>
    night?.volumes ? [{ day, categories: new Map(night.volumes) }] : [],
  );
}

const silences: Search = (sweeps) => {
  const days = mixes(sweeps);
  const say =
    (category: string | null) =>
    (episode: Episode): Finding => ({
      ...topic("silence", category),
      ...episode,
      message: `No traces have come${category === null ? "" : ` in ${category}`}, after about ${Math.round(episode.expected)} a day.`,
    });
  const totals = days.map(({ day, categories }) => ({ day, traces: sum(categories.values()) }));
  const busy = days.filter(({ categories }) => categories.size > 0);
  const inCategories = [...new Set(busy.flatMap(({ categories }) => [...categories.keys()]))].flatMap(
    (name) => {
      const volumes = busy.map(({ day, categories }) => ({ day, traces: categories.get(name) ?? 0 }));
      return findSilences(volumes, MISSING.category).map(say(name));
    },
  );
  return [...findSilences(totals, MISSING.project).map(say(null)), ...inCategories];
};

/** For a monitor that has nothing to watch, having never been sent a trace. */
export function neverHeard(sweeps: readonly SweepNote[]): Finding[] {
  const days = mixes(sweeps);
  if (days.some(({ categories }) => categories.size > 0)) return [];
  const message = "No traces have come since the monitor was set.";
  return findStretches(days.map(({ day }) => ({ day, amount: 1, observed: 0 }))).map((episode) => ({
    ...topic("silence"),
    ...episode,
    message,
  }));
}

const mixShifts: Search = (sweeps, resolutions) => {
  const about = topic("traffic_mix");
  // Nobody can undo a shift in what users ask, so resolving one accepts it.
  const restarts = resolutions.restarts(about).map(({ after }) => ({ after, newNormal: true }));
  return findMixShifts(mixes(sweeps), restarts).map(({ category, ...episode }) => {
    const move = `from ${percent(episode.expected)} to ${percent(episode.observed)}`;
    return {
      ...about,
      ...episode,
      message: `The traffic mix shifted: ${category} went ${move} of all traces.`,
    };
  });
};

const newModels: Search = (sweeps) =>
  findNewModels(sweeps.map(({ day, night }) => ({ day, models: night?.models ?? [] }))).map(
    ({ day, model, before }) => ({
      ...topic("model_version", null, model),
      ...{ day, start_day: day, last_day: day, recovered: false, expected: null, observed: null },
      message: `Answers now come from the model ${model}. They came from ${before.join(", ")}.`,
    }),
  );

const failures: Search = (sweeps, resolutions) => {
  const about = topic("sweep_failed");
  const nights = sweeps.map(({ day, problem }) => ({ day, amount: Number(problem !== null) }));
  return findStretches(nights, resolutions.restarts(about)).map((episode) => {
    const problem = sweeps.find(({ day }) => day === episode.day)?.problem;
    return {
      ...about,
      ...episode,
      expected: null,
      observed: null,
      message: `The sweep of ${episode.day} failed. ${problem}`,
    };
  });
};

const goldenBreaks: Search = (sweeps, resolutions) => {
  const nights = sweeps.flatMap(({ day, night }) => (night?.golden ? [{ day, found: night.golden }] : []));
  const topics = Map.groupBy(
    nights.flatMap(({ found }) => found),
    ({ signal, category }) => `${signal} ${category}`,
  );
  return [...topics.values()].flatMap(([first]) => {
    if (!first) return [];
    const { signal, category } = first;
    const about = topic(signal, category);
    const amounts = nights.map(({ day, found }) => ({
      day,
      amount: found.find((one) => one.signal === signal && one.category === category)?.broken ?? 0,
    }));
    const cause =
      signal === "retrieval_drift"
        ? "live retrieval gives other chunks"
        : "the answers got worse, and retrieval is not the cause";
    return findStretches(amounts, resolutions.restarts(about)).map((episode) => {
      const cases = episode.observed === 1 ? "1 golden case fails" : `${episode.observed} golden cases fail`;
      return { ...about, ...episode, message: `In ${category}, ${cases} in production: ${cause}.` };
    });
  });
};

const judgeDrift: Search = (sweeps, resolutions) => {
  const readings = sweeps.flatMap(
    ({ day, night }) => night?.anchors?.map((reading) => ({ ...reading, day })) ?? [],
  );
  return [...Map.groupBy(readings, ({ basis, signal }) => `${basis} ${signal}`).values()].flatMap(
    (nights) => {
      const { signal: dimension = "", basis } = nights[0] ?? {};
      const about = topic("judge_drift", null, dimension);
      return findEpisodes(nights, ANCHOR_WATCH, resolutions.restarts(about)).map((episode) => {
        const move = `from ${episode.expected.toFixed(2)} to ${episode.observed.toFixed(2)}`;
        return {
          ...about,
          ...episode,
          basis,
          message: `The judge's score for ${dimension} went ${move} on answers that did not change.`,
        };
      });
    },
  );
};

export const projectFindings: Search = (sweeps, resolutions) =>
  [silences, mixShifts, newModels, failures, goldenBreaks, judgeDrift].flatMap((search) =>
    search(sweeps, resolutions),
  );
