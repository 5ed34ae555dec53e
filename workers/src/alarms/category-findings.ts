import {
  FEWEST_FOR_P95,
  findEpisodes,
  findStretches,
  JUDGE_WATCH,
  WATCHES,
  type Watch,
} from "@flipgate/analysis";
import { type Monitor, own } from "@flipgate/schema";
import type { CategoryNight } from "@flipgate/store";
import { DAY_MS, dayOf } from "@flipgate/traces";
import { type Finding, type Resolutions, type Topic, topic } from "./findings.ts";
import { bySignal, type Dated, rollingValue } from "./series.ts";
import { aboutSignal } from "./signals.ts";

/** These arrive after their traces, so yesterday's rate would always look low. They get one more day. */
const ARRIVING_LATE = ["thumbs_up_rate", "conversion_rate"];

function changes(about: Topic, readings: Dated[], resolutions: Resolutions): Finding[] {
  const { signal, category } = about;
  // The golden set is the same cases each night, which are followed one by one instead.
  if (signal === "golden_pass_rate") return [];
  const watch = own<Watch>(WATCHES, signal) ?? JUDGE_WATCH;
  const { name, show } = aboutSignal(signal);
  // Accepting how a judge scores now gives its dimension a new level in every category.
  const ofJudge =
    watch === JUDGE_WATCH
      ? resolutions.restarts(topic("judge_drift", null, signal.replace(/^judge:/, "")))
      : [];
  const restarts = [...resolutions.restarts(about), ...ofJudge.filter(({ newNormal }) => newNormal)];
  const usable = readings.filter(({ n, buckets }) => !buckets || n >= FEWEST_FOR_P95);
  return [...Map.groupBy(usable, ({ basis }) => basis).values()]
    .flatMap((nights) => findEpisodes(nights, watch, restarts))
    .map((episode) => {
      const { expected, observed } = episode;
      const move = `${observed < expected ? "fell" : "rose"} from ${show(expected)} to ${show(observed)}`;
      return { ...about, ...episode, message: `${name} in ${category} ${move}.` };
    });
}

function breaches(about: Topic, readings: Dated[], resolutions: Resolutions, monitor: Monitor): Finding[] {
  const { signal, category } = about;
  const bounds =
    own(own(monitor.categories, category ?? "")?.thresholds, signal) ?? own(monitor.thresholds, signal);
  if (!bounds) return [];
  const { min = -Infinity, max = Infinity } = bounds;
  const nights = readings.map(({ day }, index) => {
    // Rounded, since a rate that equals its bound may lie a last digit beyond it.
    const observed = Number(
      rollingValue(readings, index, resolutions.coveredUntil(about, day)).toPrecision(12),
    );
    return {
      day,
      observed,
      expected: observed < min ? min : max,
      amount: Number(observed < min || observed > max),
    };
  });
  const { name, show } = aboutSignal(signal);
  // A threshold that is set today says nothing of weeks that are over.
  return findStretches(nights, resolutions.restarts(about))
    .filter(({ recovered }) => !recovered)
    .map((episode) => {
      const { expected, observed } = episode;
      const bound = `${observed < expected ? "below" : "above"} its threshold of ${show(expected)}`;
      return {
        ...about,
        ...episode,
        message: `${name} in ${category} is ${show(observed)} over 7 days, ${bound}.`,
      };
    });
}

/** Each category is compared only with itself, so a shift between categories cannot look like a drop. */
export function categoryFindings(
  category: string,
  nights: readonly CategoryNight[],
  resolutions: Resolutions,
  monitor: Monitor,
): Finding[] {
  const yesterday = dayOf(Date.now() - DAY_MS);
  return [...bySignal(nights)].flatMap(([signal, all]) => {
    const about = topic(signal, category);
    const readings = resolutions.withoutFixDays(
      about,
      ARRIVING_LATE.includes(signal) ? all.filter(({ day }) => day < yesterday) : all,
    );
    return [...changes(about, readings, resolutions), ...breaches(about, readings, resolutions, monitor)];
  });
}
