import { FlipgateError, type Page, type PageQuery } from "@flipgate/schema";

const CHARACTERS_A_PAGE = 4 * 1024 * 1024;

/**
 * A page of a fixed list, which ends early if its items are large. The cursor is a place in the whole list, so a
 * reviewer who empties one page of pending items misses none on the next.
 */
export async function pageOf<T, Item>(
  all: readonly T[],
  { cursor = "0", limit }: PageQuery,
  load: (chosen: T[]) => AsyncIterable<Item>,
  isWanted: (item: T) => boolean = () => true,
): Promise<Page<Item>> {
  if (!/^\d+$/.test(cursor))
    throw new FlipgateError("invalid_request", "cursor: it is not one of this list's.");
  const places = [...all.entries()].slice(Number(cursor)).filter(([, item]) => isWanted(item));
  const items: Item[] = [];
  let size = 0;
  for await (const item of load(places.slice(0, limit).map(([, item]) => item))) {
    items.push(item);
    size += JSON.stringify(item).length;
    if (size > CHARACTERS_A_PAGE) break;
  }
  return { items, next_cursor: places[items.length]?.[0].toString() ?? null };
}
