import { standardDeviation } from "./descriptive.ts";
import { studentQuantile } from "./distributions.ts";
import { shuffled } from "./random.ts";

const MOST_GROUPS = 40;

/**
 * Half the width of a 95% interval on each of several statistics, by the delete-a-group jackknife. It costs forty
 * evaluations where a bootstrap costs a thousand. Null for a statistic that some subset leaves undefined.
 */
export function jackknife<T>(
  items: readonly T[],
  statistics: (items: T[]) => (number | null)[],
): (number | null)[] {
  const groups = Math.min(MOST_GROUPS, items.length);
  if (groups < 3) return [];
  const order = shuffled(items, "jackknife");
  const replicates = Array.from({ length: groups }, (_, group) =>
    statistics(order.filter((_item, index) => index % groups !== group)),
  );
  const scale = (studentQuantile(0.975, groups - 1) * (groups - 1)) / Math.sqrt(groups);
  return (replicates[0] ?? []).map((_, index) => {
    const values = replicates.flatMap((replicate) => replicate[index] ?? []);
    return values.length < groups ? null : scale * (standardDeviation(values) ?? 0);
  });
}
