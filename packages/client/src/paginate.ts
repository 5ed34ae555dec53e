import type { Page } from "@flipgate/schema";

/** Follows a listing's cursors, and gives its first `limit` items. */
export async function paginate<T>(
  list: (page: { cursor?: string; limit: number }) => Promise<Page<T>>,
  limit = Number.POSITIVE_INFINITY,
): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ cursor, limit: Math.min(limit - items.length, 200) });
    items.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor && items.length < limit);
  return items;
}
