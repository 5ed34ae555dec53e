const STRIP = 32;

/**
 * Longest common subsequences of token ids, by the bit-vector recurrence of Crochemore and others (2001).
 *
 * The table has a row for each reference token and a column for each candidate token. It is swept in strips
 * of 32 rows, in which a column is one word whose zero bits mark the rows where the length grows. A strip
 * hands the next only a carry bit a column, so the table is never stored.
 */
export class Lcs {
  readonly #rowsOfToken: Int32Array;
  readonly #columns: Int32Array;
  readonly #carries: Uint8Array;

  /** The buffers are shared by all calls, because ROUGE-Lsum compares each line with each other. */
  constructor(vocabularySize: number, longestCandidate: number) {
    this.#rowsOfToken = new Int32Array(vocabularySize);
    this.#columns = new Int32Array(longestCandidate);
    this.#carries = new Uint8Array(longestCandidate);
  }

  length(reference: readonly number[], candidate: readonly number[]): number {
    const carries = this.#carries.fill(0, 0, candidate.length);
    let length = 0;
    for (let top = 0; top < reference.length; top += STRIP) {
      const last = this.#sweep(reference, top, candidate, candidate.length, carries);
      for (let grown = ~last; grown !== 0; grown &= grown - 1) length++;
    }
    return length;
  }

  /** Sets `marks` to 1 at the reference's positions in one LCS: the one that rouge-score picks. */
  mark(reference: readonly number[], candidate: readonly number[], marks: Uint8Array): void {
    const carries = this.#carries;
    for (let column = 0; column < candidate.length; column++) carries[column] = 0;
    this.#trace(reference, 0, reference.length, candidate, candidate.length, carries, marks);
  }

  /** Walks back from row `bottom` and column `width` to row `top`, and returns the column reached. */
  #trace(
    reference: readonly number[],
    top: number,
    bottom: number,
    candidate: readonly number[],
    width: number,
    carries: Uint8Array,
    marks: Uint8Array,
  ): number {
    if (width === 0) return 0;
    if (bottom - top > STRIP) {
      // The walk needs the strips in reverse. Halving recomputes them with one set of carries a level.
      const middle = top + STRIP * Math.ceil((bottom - top) / STRIP / 2);
      const below = carries.slice(0, width);
      for (let row = top; row < middle; row += STRIP) this.#sweep(reference, row, candidate, width, below);
      const reached = this.#trace(reference, middle, bottom, candidate, width, below, marks);
      return this.#trace(reference, top, middle, candidate, reached, carries, marks);
    }
    this.#sweep(reference, top, candidate, width, carries);
    let row = bottom - 1;
    let column = width - 1;
    while (row >= top && column >= 0) {
      if (reference[row] === candidate[column]) {
        marks[row--] = 1;
        column--;
      } else if ((this.#columns[column] ?? 0) & (1 << (row - top))) row--;
      else column--;
    }
    return column + 1;
  }

  /** Fills the first `width` columns of the strip at `top`, updates the carries, and returns the last column. */
  #sweep(
    reference: readonly number[],
    top: number,
    candidate: readonly number[],
    width: number,
    carries: Uint8Array,
  ): number {
    const rowsOfToken = this.#rowsOfToken;
    const columns = this.#columns;
    const bottom = Math.min(top + STRIP, reference.length);
    for (let row = top; row < bottom; row++) {
      const token = reference[row] ?? 0;
      rowsOfToken[token] = (rowsOfToken[token] ?? 0) | (1 << (row - top));
    }
    let bits = -1;
    for (let column = 0; column < width; column++) {
      const matched = bits & (rowsOfToken[candidate[column] ?? 0] ?? 0);
      const sum = (bits + matched + (carries[column] ?? 0)) | 0;
      carries[column] = (matched | (bits & ~sum)) >>> 31;
      bits = sum | (bits & ~matched);
      columns[column] = bits;
    }
    for (let row = top; row < bottom; row++) rowsOfToken[reference[row] ?? 0] = 0;
    return bits;
  }
}
