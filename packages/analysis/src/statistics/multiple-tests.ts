function ascending(ps: readonly number[]): { p: number; index: number; rank: number }[] {
  return ps
    .map((p, index) => ({ p, index }))
    .sort((a, b) => a.p - b.p)
    .map((item, rank) => ({ ...item, rank }));
}

/** P-values adjusted to bound the chance of any false finding, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  for (const { p, index, rank } of ascending(ps)) {
    floor = Math.max(floor, Math.min(1, p * (ps.length - rank)));
    adjusted[index] = floor;
  }
  return adjusted;
}

/** P-values adjusted to bound the expected share of false findings, in the order given. */
export function benjaminiHochberg(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let ceiling = 1;
  for (const { p, index, rank } of ascending(ps).reverse()) {
    ceiling = Math.min(ceiling, (p * ps.length) / (rank + 1));
    adjusted[index] = ceiling;
  }
  return adjusted;
}
