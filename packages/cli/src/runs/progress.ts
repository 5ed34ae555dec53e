import type { Progress } from "@flipgate/schema";

const WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";

export function progressLine({ done, total, retesting, waiting_until }: Progress, now: number): string {
  const filled = total > 0 ? Math.min(WIDTH, Math.floor((WIDTH * done) / total)) : 0;
  const wait = waiting_until ? Math.ceil((Date.parse(waiting_until) - now) / 1000) : 0;
  return [
    `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${done}/${total}`,
    ...(retesting ? ["re-testing"] : []),
    ...(wait > 0 ? [`rate limited, resuming in ${wait} s`] : []),
  ].join("  ");
}

/** A bar on stderr, drawn only on a terminal. */
export function progressBar(): { live: boolean; update(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  const live = stderr.isTTY && process.env.TERM !== "dumb";
  return {
    live,
    update(progress) {
      if (live)
        stderr.write(CLEAR_LINE + progressLine(progress, Date.now()).slice(0, (stderr.columns || 80) - 1));
    },
    clear() {
      if (live) stderr.write(CLEAR_LINE);
    },
  };
}
