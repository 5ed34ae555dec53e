import { type Episode, type Restart, restartsBetween } from "./detector.ts";

export interface Excess {
  day: string;
  /** How much is wrong, such as a number of broken cases. Zero is well. */
  amount: number;
  expected?: number;
  observed?: number;
}

/** Runs of nights on which something is plainly wrong. A new normal tolerates as much as there was, and no more. */
export function findStretches(nights: readonly Excess[], restarts: readonly Restart[] = []): Episode[] {
  const episodes: Episode[] = [];
  let current: Episode | undefined;
  let previous: Excess | undefined;
  let tolerated = 0;
  for (const night of nights) {
    const { day, amount, expected = 0, observed = amount } = night;
    for (const { newNormal } of restartsBetween(restarts, previous?.day, day)) {
      current = undefined;
      if (newNormal) tolerated = previous?.amount ?? 0;
    }
    previous = night;
    if (amount <= tolerated) {
      if (current) current.recovered = true;
      [current, tolerated] = [undefined, amount];
    } else if (current) current.last_day = day;
    else {
      current = { day, start_day: day, last_day: day, recovered: false, expected, observed };
      episodes.push(current);
    }
  }
  return episodes;
}
