import { sumBy } from "../statistics/descriptive.ts";
import type { Reading, Watch } from "./signals.ts";

/** The variation between nights that is assumed before any is seen. For a rate of 0.9 it is 2 points. */
const ASSUMED_VARIATION = { rate: 0.033, score: 0.015, ratio: 0.08 };
/** That assumption weighs as much as this many nights. */
const ASSUMED_NIGHTS = 4;

/** What is normal for a signal. */
export interface Reference {
  level: number;
  /** The variance of one answer, on the signal's scale. */
  spread: number;
  /** The variance between nights, beyond that of sampling. */
  between: number;
  /** The variance of `level` itself. */
  uncertainty: number;
}

type Scale = Watch["scale"];

/** The pooled value of some nights. */
export function levelOf(nights: readonly Reading[]): number {
  return sumBy(nights, ({ value, n }) => value * n) / sumBy(nights, ({ n }) => n);
}

function divergence(seen: number, expected: number): number {
  return seen > 0 ? seen * Math.log(seen / expected) : 0;
}

/** How far a reading is above a level. A rate's is half its signed root deviance, which holds near 0 and 1 too. */
function distance(scale: Scale, { value, range = 1 }: Omit<Reading, "n">, level: number): number {
  if (scale === "score") return (value - level) / range;
  if (scale === "ratio") return Math.log((value + Number.EPSILON) / (level + Number.EPSILON));
  const information = divergence(value, level) + divergence(1 - value, 1 - level);
  return Math.sign(value - level) * Math.sqrt(Math.max(0, information) / 2);
}

/** The variation between nights is DerSimonian and Laird's estimate, drawn towards the assumed one. */
export function fitReference(nights: readonly Reading[], scale: Scale): Reference {
  const total = sumBy(nights, ({ n }) => n);
  // Half an answer either way, so that a perfect history does not make one failure impossible.
  const level = scale === "rate" ? (levelOf(nights) * total + 0.5) / (total + 1) : levelOf(nights);
  const spread = scale === "rate" ? 1 / 4 : sumBy(nights, (night) => (night.spread ?? 0) * night.n) / total;
  const degrees = nights.length - 1;
  const concentration = sumBy(nights, ({ n }) => (n / total) ** 2);
  const scatter = sumBy(nights, (night) => night.n * distance(scale, night, level) ** 2);
  const seen = degrees > 0 ? (scatter - degrees * spread) / (total * (1 - concentration)) : 0;
  const assumed = ASSUMED_NIGHTS * ASSUMED_VARIATION[scale] ** 2;
  const between = (degrees * Math.max(0, seen) + assumed) / (degrees + ASSUMED_NIGHTS);
  return { level, spread, between, uncertainty: spread / total + between * concentration };
}

/** A night's rise above the reference, and the negligible rise and fall, all in standard deviations. */
export function compare(
  night: Reading,
  { level, spread, between, uncertainty }: Reference,
  { scale, negligible }: Watch,
): { rise: number; negligible: Record<"higher" | "lower", number> } {
  // A history of equal answers says little of how far one answer can stray.
  const sampling = Math.max(spread, ((night.spread ?? 0) + spread) / 2) / night.n;
  const deviation = Math.sqrt(sampling + between + uncertainty);
  const size = (move: number): number =>
    scale === "rate"
      ? Math.abs(distance(scale, { value: Math.min(1, Math.max(0, level + move)) }, level))
      : negligible;
  return {
    rise: distance(scale, night, level) / deviation,
    negligible: { higher: size(negligible) / deviation, lower: size(-negligible) / deviation },
  };
}
