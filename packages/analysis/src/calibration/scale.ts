export type Scale = readonly [low: number, high: number];

export function levelsOf([low, high]: Scale): number[] {
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

/** A mean of scores as a whole level, a half going up. The margin absorbs the error of the division. */
export function toLevel(score: number): number {
  return Math.floor(score + 0.5 + 1e-9);
}

/** The first level above the middle: 4 on a scale of 1 to 5, and yes on a scale of no and yes. */
export function defaultPassScore([low, high]: Scale): number {
  return Math.floor((low + high) / 2) + 1;
}

export function passes(score: number, passScore: number): boolean {
  return toLevel(score) >= passScore;
}
