import type { CaseEntry, Profile } from "@flipgate/schema";
import { sha256 } from "@flipgate/schema/hash";

/** A tenth of the dataset, kept between 50 and 100 cases. */
export function smokeSize(total: number): number {
  return Math.min(total, Math.max(50, Math.min(100, Math.ceil(total / 10))));
}

/**
 * The cases that a profile runs, in the order given. Its categories and tags narrow the dataset first, to the cases
 * that have them now or had them in the `baseline`, so that no change takes a case out of its own gate.
 * A sample of what is left holds every critical case, every case in `always` and a case of each category,
 * even where that takes it past its size.
 */
export function chooseCases(
  entries: CaseEntry[],
  profile: Profile,
  options: { seed: string; always: Set<string>; baseline?: CaseEntry[] },
): CaseEntry[] {
  const categories = profile.categories && new Set(profile.categories);
  const tags = profile.tags && new Set(profile.tags);
  const fits = (entry: CaseEntry) =>
    (!categories || categories.has(entry.category)) && (!tags || entry.tags?.some((tag) => tags.has(tag)));
  const fitted = new Set(options.baseline?.filter(fits).map(({ id }) => id));
  const eligible = entries.filter((entry) => fits(entry) || fitted.has(entry.id));
  if (profile.size === undefined || eligible.length <= profile.size) return eligible;

  // A case's ticket depends on no other case, so a growing dataset keeps most of its sample.
  const tickets = eligible.map((entry) => ({
    entry,
    held: entry.critical === true || options.always.has(entry.id),
    ticket: Number.parseInt(sha256(`${options.seed}\n${entry.id}`).slice(0, 13), 16),
  }));
  const queue = [...Map.groupBy(tickets, ({ entry }) => entry.category).values()]
    .flatMap((group) =>
      group
        .sort((a, b) => Number(b.held) - Number(a.held) || a.ticket - b.ticket)
        .map(({ entry, held, ticket }, place) => ({ entry, ticket, turn: held ? 0 : place / group.length })),
    )
    .sort((a, b) => a.turn - b.turn || a.ticket - b.ticket);
  const size = profile.size;
  const chosen = new Set(
    queue.filter(({ turn }, place) => turn === 0 || place < size).map(({ entry }) => entry),
  );
  return eligible.filter((entry) => chosen.has(entry));
}
