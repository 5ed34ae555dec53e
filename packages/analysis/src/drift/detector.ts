import { compare, fitReference, levelOf, type Reference } from "./reference.ts";
import type { Night, Watch } from "./signals.ts";

/** The first nights join the reference at once: waiting for calm would keep a lucky start. */
const FIRST_NIGHTS = 14;
/** The reference stops learning here, so that a slow slide cannot carry it along. */
const REFERENCE_NIGHTS = 56;
/** An improvement takes far more evidence than an alarm, since it raises the bar for good. */
const IMPROVEMENT_LIMIT = 10;
const NIGHTS_TO_ADOPT = 14;

/** A stretch of nights on which a signal was off. */
export interface Episode {
  /** The night on which the evidence became enough. */
  day: string;
  /** The likeliest first night. */
  start_day: string;
  /** The latest night on which it was still off. */
  last_day: string;
  recovered: boolean;
  expected: number;
  /** Pooled from `start_day` to `day`. */
  observed: number;
}

type Direction = "higher" | "lower";

/** One side of a CUSUM, with the nights since it last stood at zero. */
interface Side {
  direction: Direction;
  evidence: number;
  run: { night: Night; move: number }[];
}

/** The last nights of a run that a single step explains best. */
function sinceLikeliestStart({ run }: Side): Night[] {
  let [total, best, start] = [0, 0, 0];
  for (const [index, { move }] of [...run.entries()].reverse()) {
    total += move;
    const fit = total / Math.sqrt(run.length - index);
    if (fit > best) [best, start] = [fit, index];
  }
  return run.slice(start).map(({ night }) => night);
}

/** Watches one signal of one category. Give it the nights in order. */
export class Detector {
  readonly episodes: Episode[] = [];
  readonly #watch: Watch;
  #normal: Night[] = [];
  #reference?: Reference;
  /** Nights that join the reference only if the evidence against them comes to nothing. */
  #doubted: Night[] = [];
  /** Nights since an improvement was found. Those that showed it are left out, having been picked for being good. */
  #improved?: Night[];
  #sides: Side[] = [];
  #current?: Episode;

  constructor(watch: Watch) {
    this.#watch = watch;
    this.restart();
  }

  /** Forgets the evidence, and with `newNormal` the reference too. */
  restart(newNormal = false): void {
    this.#sides = (["higher", "lower"] as const).map((direction) => ({ direction, evidence: 0, run: [] }));
    this.#doubted = [];
    this.#current = undefined;
    this.#improved = undefined;
    if (newNormal) this.#adopt([]);
  }

  /** Gives the episode that this night opens, if it opens one. */
  add(night: Night): Episode | undefined {
    if (this.#normal.length < this.#watch.history) return void this.#adopt([...this.#normal, night]);
    this.#reference ??= fitReference(this.#normal, this.#watch.scale);
    this.#weigh(night, this.#reference);
    const watched = this.#sides.filter((side) => this.#isWorse(side));
    const alarmed = watched.find(({ evidence }) => evidence >= this.#watch.limit);
    const isCalm = watched.every(({ evidence }) => evidence === 0);
    if (this.#current) {
      if (alarmed) this.#current.last_day = night.day;
      this.#current.recovered = isCalm;
      if (isCalm) this.restart();
    } else if (alarmed) {
      const since = sinceLikeliestStart(alarmed);
      const days = { day: night.day, start_day: since[0]?.day ?? night.day, last_day: night.day };
      this.#adopt(this.#normal.filter((known) => !since.includes(known)));
      this.#current = {
        ...days,
        recovered: false,
        expected: levelOf(this.#normal),
        observed: levelOf(since),
      };
      this.episodes.push(this.#current);
      return this.#current;
    } else {
      this.#doubted.push(night);
      if (isCalm || this.#normal.length < FIRST_NIGHTS) this.#learn(this.#doubted.splice(0));
    }
    return undefined;
  }

  #isWorse({ direction }: Side): boolean {
    return this.#watch.worse === "either" || this.#watch.worse === direction;
  }

  #weigh(night: Night, reference: Reference): void {
    const { rise, negligible } = compare(night, reference, this.#watch);
    for (const side of this.#sides) {
      const move = side.direction === "higher" ? rise : -rise;
      // Evidence stops at its limit, so that a recovery shows as soon after a long incident as after a short one.
      const limit = this.#isWorse(side) ? this.#watch.limit : IMPROVEMENT_LIMIT;
      const allowance = Math.max(this.#watch.allowance, negligible[side.direction]);
      side.evidence = Math.min(limit, Math.max(0, side.evidence + move - allowance));
      if (side.evidence === 0) side.run = [];
      else side.run.push({ night, move });
    }
  }

  #learn(nights: Night[]): void {
    const better = this.#sides.find((side) => !this.#isWorse(side));
    if (this.#improved) {
      this.#improved.push(...nights);
      // One splendid night is no new level.
      if (better?.evidence === 0) this.#improved = undefined;
      else if (this.#improved.length >= NIGHTS_TO_ADOPT) {
        this.#adopt(this.#improved);
        this.restart();
      }
    } else if (better?.evidence === IMPROVEMENT_LIMIT) this.#improved = [];
    else if (this.#normal.length < REFERENCE_NIGHTS) this.#adopt([...this.#normal, ...nights]);
  }

  #adopt(nights: Night[]): void {
    this.#normal = nights;
    this.#reference = undefined;
  }
}

/** Someone resolved an alarm once the nights up to `after` had been swept. */
export interface Restart {
  after: string;
  newNormal: boolean;
}

export function restartsBetween(restarts: readonly Restart[], previous = "", day = ""): Restart[] {
  return restarts.filter(({ after }) => after >= previous && after < day);
}

/** Replays a whole history, so that the answer depends on the nights alone and not on the order of their sweeps. */
export function findEpisodes(
  nights: readonly Night[],
  watch: Watch,
  restarts: readonly Restart[] = [],
): Episode[] {
  const detector = new Detector(watch);
  let previous = "";
  for (const night of nights) {
    for (const { newNormal } of restartsBetween(restarts, previous, night.day)) detector.restart(newNormal);
    detector.add(night);
    previous = night.day;
  }
  return detector.episodes;
}
