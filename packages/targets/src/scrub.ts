const MASK = "[secret]";

/** Local servers take placeholder keys such as "none". Masking those in answers would change verdicts. */
const SHORTEST_IN_ANSWERS = 8;

/** The ways in which a server is likely to echo a secret. */
export function spellings(secret: string): string[] {
  const token = secret.replace(/^(Bearer|Basic|Token) +/i, "");
  const inJson = JSON.stringify(token).slice(1, -1);
  const encoded =
    token.length < SHORTEST_IN_ANSWERS
      ? []
      : [token, `Bearer ${token}`].map((text) => btoa(text).replace(/=+$/, ""));
  return [...new Set([token, inJson, inJson.replaceAll("/", "\\/"), encodeURIComponent(token), ...encoded])];
}

export function scrubText(text: string, hidden: readonly string[]): string {
  return hidden.reduce((clean, secret) => clean.replaceAll(secret, MASK), text);
}

/** Masks secrets in every string and key of a parsed answer. */
export function scrubValue(value: unknown, hidden: readonly string[]): unknown {
  const secrets = hidden.filter((secret) => secret.length >= SHORTEST_IN_ANSWERS);
  const scrub = (part: unknown): unknown => {
    if (typeof part === "string") return scrubText(part, secrets);
    if (Array.isArray(part)) return part.map(scrub);
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, inner]) => [scrubText(key, secrets), scrub(inner)]),
    );
  };
  return secrets.length === 0 ? value : scrub(value);
}
