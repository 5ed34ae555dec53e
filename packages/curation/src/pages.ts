/** Items a page at a time. Each call starts again, so that a large set is read twice rather than held. */
export type Pages<T> = () => AsyncIterable<Iterable<T>> | Iterable<Iterable<T>>;

export async function forEachItem<T>(pages: Pages<T>, visit: (item: T) => void): Promise<void> {
  for await (const page of pages()) for (const item of page) visit(item);
}

export function mapPages<T, U>(pages: Pages<T>, map: (item: T) => U): Pages<U> {
  return async function* () {
    for await (const page of pages()) yield Iterator.from(page).map(map);
  };
}
