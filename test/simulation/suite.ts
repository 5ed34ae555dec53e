import type { Random } from "@flipgate/analysis";

export interface Shape {
  categories: number;
  /** Cases in each category. */
  size: number;
  /** The share of cases that pass with a chance between 0.3 and 0.95. */
  flaky: number;
}

export const STANDARD: Shape = { categories: 6, size: 30, flaky: 0.1 };

export interface SimulatedCase {
  id: string;
  category: string;
  /** The chance that one trial passes. */
  chance: number;
}

const SOUND = 0.995;
const FAILING = 0.02;
const FAILING_SHARE = 0.08;

export function makeSuite(random: Random, { categories, size, flaky }: Shape = STANDARD): SimulatedCase[] {
  return Array.from({ length: categories * size }, (_, index) => {
    const kind = random();
    const chance = kind < flaky ? 0.3 + 0.65 * random() : kind < flaky + FAILING_SHARE ? FAILING : SOUND;
    return { id: `case-${index}`, category: `category-${Math.floor(index / size)}`, chance };
  });
}

function pick(cases: SimulatedCase[], random: Random): SimulatedCase | undefined {
  return cases[Math.floor(random() * cases.length)];
}

/** What a pull request may do to a suite. */
export const CHANGES = {
  harmless: (suite: SimulatedCase[]): SimulatedCase[] => suite,

  /** One sound case never passes again. */
  oneBroken: (suite: SimulatedCase[], random: Random): SimulatedCase[] => {
    const victim = pick(
      suite.filter(({ chance }) => chance === SOUND),
      random,
    );
    return suite.map((item) => (item === victim ? { ...item, chance: 0 } : item));
  },

  /** Every case of one category passes a fifth less often. */
  categoryWorse: (suite: SimulatedCase[], random: Random): SimulatedCase[] => {
    const category = pick(suite, random)?.category;
    return suite.map((item) => (item.category === category ? { ...item, chance: item.chance * 0.8 } : item));
  },
};
export type Change = keyof typeof CHANGES;
