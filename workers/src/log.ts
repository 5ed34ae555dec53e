/** One line of JSON for a failure that no user is shown. */
export function logError(event: string, error: unknown, fields: Record<string, unknown> = {}): void {
  // drizzle's own message repeats the query's parameters, which hold users' text.
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  console.error(
    JSON.stringify({ event, ...fields, error: cause instanceof Error ? cause.stack : String(cause) }),
  );
}
