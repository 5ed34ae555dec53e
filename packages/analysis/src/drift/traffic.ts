import { sum } from "../statistics/descriptive.ts";
import { type Episode, findEpisodes, type Restart } from "./detector.ts";
import { MIX_WATCH } from "./signals.ts";

const WEEK = 7;

export interface Volume {
  day: string;
  traces: number;
}

/**
 * Runs of empty days in which at least `missing` traces were due, going by the week before. A weekday that was
 * also empty a week earlier, with traffic since, is a day of rest.
 */
export function findSilences(days: readonly Volume[], missing: number): Episode[] {
  const episodes: Episode[] = [];
  const resting = new Set<number>();
  let usual: number[] = [];
  let empty: Volume[] = [];
  let due = 0;
  let current: Episode | undefined;
  const weekday = ({ day }: Volume): number => new Date(day).getUTCDay();
  for (const today of days) {
    if (today.traces > 0) {
      // Longer than a weekend is an outage, and teaches nothing.
      if (empty.length <= 2) for (const day of empty) resting.add(weekday(day));
      resting.delete(weekday(today));
      usual = [...usual, ...(current ? [] : empty.map(() => 0)), today.traces].slice(-WEEK);
      if (current) current.recovered = true;
      [empty, due, current] = [[], 0, undefined];
    } else if (usual.length > 0) {
      const { day } = today;
      const expected = sum(usual) / usual.length;
      empty.push(today);
      if (!resting.has(weekday(today))) due += expected;
      if (current) current.last_day = day;
      else if (due >= missing) {
        current = {
          day,
          start_day: empty[0]?.day ?? day,
          last_day: day,
          recovered: false,
          expected,
          observed: 0,
        };
        episodes.push(current);
      }
    }
  }
  return episodes;
}

export interface Mix {
  day: string;
  categories: ReadonlyMap<string, number>;
}

/** Shifts in any category's share of the traffic, the earliest and then the largest first. */
export function findMixShifts(
  days: readonly Mix[],
  restarts: readonly Restart[] = [],
): (Episode & { category: string })[] {
  const busy = days.map((mix) => ({ ...mix, n: sum(mix.categories.values()) })).filter(({ n }) => n > 0);
  const names = new Set(busy.flatMap(({ categories }) => [...categories.keys()]));
  const size = ({ observed, expected }: Episode): number => Math.abs(observed - expected);
  return [...names]
    .flatMap((category) => {
      const nights = busy.map(({ day, n, categories }) => ({
        day,
        n,
        value: (categories.get(category) ?? 0) / n,
      }));
      return findEpisodes(nights, MIX_WATCH, restarts).map((episode) => ({ ...episode, category }));
    })
    .sort((a, b) => a.day.localeCompare(b.day) || size(b) - size(a));
}

/** Each model that is in use on a day and was not on any of the seven days with models before it. */
export function findNewModels(
  days: readonly { day: string; models: readonly string[] }[],
): { day: string; model: string; before: string[] }[] {
  const known = days.filter(({ models }) => models.length > 0);
  return known.flatMap(({ day, models }, index) => {
    const before = [...new Set(known.slice(Math.max(0, index - WEEK), index).flatMap((past) => past.models))];
    const fresh = index > 0 ? models.filter((model) => !before.includes(model)) : [];
    return fresh.map((model) => ({ day, model, before }));
  });
}
