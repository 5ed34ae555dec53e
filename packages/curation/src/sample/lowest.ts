/** Keeps the `size` entries with the lowest ranks, and the first to arrive of each rank. */
export class Lowest<T> {
  readonly #size: number;
  #entries = new Map<string, T>();
  #cutoff: string | undefined;

  constructor(size: number) {
    this.#size = size;
  }

  wants(rank: string): boolean {
    return (this.#cutoff === undefined || rank < this.#cutoff) && !this.#entries.has(rank);
  }

  add(rank: string, value: T): void {
    if (this.#entries.set(rank, value).size >= this.#size * 2) this.#entries = new Map(this.sorted());
  }

  /** Whether some entries were turned away. */
  get overflowed(): boolean {
    return this.#cutoff !== undefined;
  }

  sorted(): [rank: string, value: T][] {
    const entries = [...this.#entries].sort(([a], [b]) => (a < b ? -1 : 1));
    this.#cutoff = entries[this.#size]?.[0] ?? this.#cutoff;
    return entries.slice(0, this.#size);
  }
}
