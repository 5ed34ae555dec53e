type Fields = Record<string, unknown>;

function line(level: "info" | "error", event: string, fields: Fields): string {
  return JSON.stringify({ time: new Date().toISOString(), level, event, ...fields });
}

/** One line of JSON. Give it ids, codes and numbers, and never users' text. */
export function logEvent(event: string, fields: Fields): void {
  console.info(line("info", event, fields));
}

function describe(cause: unknown): string | undefined {
  if (!(cause instanceof Error)) return String(cause);
  // A parser's message quotes the text that it could not read.
  return cause instanceof SyntaxError ? cause.stack?.replace(cause.message, "") : cause.stack;
}

/** One line of JSON for a failure that no user is shown. */
export function logError(event: string, error: unknown, fields: Fields = {}): void {
  // drizzle's own message repeats the query's parameters, which hold users' text.
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  console.error(line("error", event, { ...fields, error: describe(cause) }));
}
