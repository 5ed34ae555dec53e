import { Detector, percentile, type Random, seededRandom, sumBy } from "@flipgate/analysis";
import { ANCHORS, OTHER_SIGNALS, passRate, type Source } from "./nights.ts";

const [CATEGORIES, DIMENSIONS, HISTORY, YEAR] = [6, 3, 14, 365];

/** The nights, from 1, that open an alarm. Each is resolved at once, so that none can hide the next. */
function* alarms({ watch, draw }: Source, random: Random): Generator<number> {
  const detector = new Detector(watch);
  for (let night = -HISTORY; night < YEAR; night++) {
    const reading = draw(random, night);
    if (!reading || !detector.add({ ...reading, day: String(night) })) continue;
    detector.restart();
    if (night >= 0) yield night + 1;
  }
}

function yearly(source: Source, copies: number, seed: string, years: number): number {
  const random = seededRandom(seed);
  let count = 0;
  for (let series = 0; series < years * copies; series++) count += [...alarms(source, random)].length;
  return count / years;
}

/** False pass-rate alarms in a project's year. */
export function falseAlarms(source: Source, seed: string, years: number): number {
  return yearly(source, CATEGORIES, `${seed} false`, years);
}

/** The same for every other signal that the detector watches. */
export function otherFalseAlarms(seed: string, years: number): number {
  const inCategories = sumBy([...OTHER_SIGNALS.entries()], ([index, source]) =>
    yearly(source, CATEGORIES, `${seed} ${index}`, years),
  );
  return inCategories + yearly(ANCHORS, DIMENSIONS, `${seed} anchors`, years);
}

/** The median number of nights from a change to its alarm. */
export function nightsToCatch(source: Source, seed: string, trials: number): number {
  const random = seededRandom(`${seed} catch`);
  const nights = Array.from({ length: trials }, () => alarms(source, random).next().value ?? YEAR);
  return percentile(nights, 50, "nearest_rank") ?? YEAR;
}

export const steady = (variation = 0): Source => passRate(() => 0.9, variation);
export const afterPerfect = (level: number): Source => passRate((night) => (night < 0 ? 1 : level));
export const drop = (points: number, variation = 0): Source =>
  passRate((night) => (night < 0 ? 0.9 : 0.9 - points / 100), variation);
export const slide = (pointsANight: number): Source =>
  passRate((night) => 0.9 - (Math.max(0, night + 1) * pointsANight) / 100);

/** Prints the table of docs/monitoring.md, and says whether every target is met. */
export function printDriftStudy(seed: string, years: number): boolean {
  const fewerYears = Math.ceil(years / 10);
  const [calm, varying] = [falseAlarms(steady(), seed, years), falseAlarms(steady(0.03), seed, years)];
  const others = otherFalseAlarms(seed, fewerYears);
  const caught = (source: Source): number => nightsToCatch(source, seed, years * CATEGORIES);
  const rows: [name: string, figure: number, target?: number][] = [
    ["False pass-rate alarms a year", calm, 2],
    ["… with 3 points of variation between nights", varying, 4],
    ["… after a perfect history, at a true rate of 0.99", falseAlarms(afterPerfect(0.99), seed, years), 4],
    ["False alarms a year over all signals", calm + others, 6],
    ["… with 3 points of variation in the pass rate", varying + others, 6],
    ["Median nights to catch a 20-point drop", caught(drop(20)), 2],
    ["Median nights to catch a 10-point drop", caught(drop(10)), 4],
    ["… with 3 points of variation between nights", caught(drop(10, 0.03))],
    ["Median nights to catch a slide of 1 point in 5 nights", caught(slide(0.2))],
  ];
  console.log(`\nDrift: ${years} project-years (${fewerYears} for the other signals), seed "${seed}".\n`);
  console.log("| Measure | Result | Target |\n|---|---|---|");
  for (const [name, figure, target] of rows)
    console.log(`| ${name} | ${Number(figure.toFixed(2))} | ${target ? `at most ${target}` : ""} |`);
  return rows.every(([, figure, target = Number.POSITIVE_INFINITY]) => figure <= target);
}
