/** Terminal controls, what XML forbids, and the marks that reorder the text around them. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Writes unsafe characters as \u escapes, which inside a JSON string still mean the same text. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Users' text as one word of a shell command. */
export function shellWord(text: string): string {
  return /^[\w.:/@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count < 1000 ? count : count.toLocaleString("en-US")} ${count === 1 ? noun : many}`;
}

/** A rate in a sentence, such as 66.7% or 100%. */
export function percent(rate: number): string {
  return `${Number((rate * 100).toFixed(1))}%`;
}
