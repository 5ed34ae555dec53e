const FAMILIES = [
  /gpt|^o\d/,
  /claude/,
  /gemini|gemma/,
  /llama/,
  /mi[sx]tral|ministral|magistral|codestral/,
  /qwen|qwq/,
  /deepseek/,
  /grok/,
  /^command/,
  /^phi-?\d/,
  /glm/,
  /kimi/,
];

/** Without its provider, and without the date or tag that names one snapshot of it. */
function bareName(model: string): string {
  return model
    .toLowerCase()
    .replace(/^.*\//, "")
    .replace(/[-@:](\d{4}-\d{2}-\d{2}|\d{8}|latest)$/, "");
}

/** Judges favour answers that read like their own. */
export function kinship(a: string, b: string): "same" | "family" | undefined {
  const [x, y] = [bareName(a), bareName(b)];
  if (x === y) return "same";
  return FAMILIES.some((family) => family.test(x) && family.test(y)) ? "family" : undefined;
}
