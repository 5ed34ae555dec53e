const SHOWN_NOTES = 50;

/** What could not be carried over. A remark that fits many cases is made once, with their number. */
export class Notes {
  readonly #notes = new Map<string, { file: string; text: string; place?: string; count: number }>();
  #unlisted = 0;

  add(file: string, text: string, place?: string): void {
    const key = `${file}\n${text}`;
    const note = this.#notes.get(key);
    if (note) note.count++;
    else if (this.#notes.size < SHOWN_NOTES) this.#notes.set(key, { file, text, place, count: 1 });
    else this.#unlisted++;
  }

  list(): string[] {
    const listed = [...this.#notes.values()].map(({ file, text, place, count }) => {
      const others = count > 1 ? ` and ${count - 1} more` : "";
      return `${file}${place ? `, ${place}${others}` : ""}: ${text}`;
    });
    return this.#unlisted > 0 ? [...listed, `${this.#unlisted} more notes are not listed.`] : listed;
  }
}
