export function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
}

/** Traces `NAME-DAY-0` and so on, at noon on one day. */
export function makeTraces(category: string, count: number, day: string, extra: object = {}) {
  return Array.from({ length: count }, (_, index) => ({
    id: `${category}-${day}-${index}`,
    time: `${day}T12:00:00Z`,
    category,
    input: `Question ${index} on ${category}`,
    output: { text: "ok", latency_ms: index + 1 },
    ...extra,
  }));
}
