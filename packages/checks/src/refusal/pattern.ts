/** A regular-expression group that matches any of the alternatives. */
export function anyOf(...alternatives: string[]): string {
  return `(?:${alternatives.join("|")})`;
}
