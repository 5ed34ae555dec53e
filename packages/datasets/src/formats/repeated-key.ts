/** In valid JSON: a string, with the colon that makes it a key, or a brace. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** `JSON.parse` keeps the last of two equal keys, which would drop a check without a word. */
export function findRepeatedKey(validJson: string): string | undefined {
  const open: Set<string>[] = [];
  for (const [token, text, colon] of validJson.matchAll(TOKEN)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (text && colon) {
      if (open.at(-1)?.has(text)) return text;
      open.at(-1)?.add(text);
    }
  }
  return undefined;
}
