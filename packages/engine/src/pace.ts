/** How long one handful of calls should keep a slot. */
const HANDFUL_MS = 50;
const LARGEST_HANDFUL = 32;

/** What has been learnt of an endpoint: how quick it is, and how many calls at once it will bear. */
export class Pace {
  pausedUntil = 0;
  private window = Number.POSITIVE_INFINITY;
  private callMs = HANDFUL_MS;

  allows(inFlight: number, now: number): boolean {
    return now >= this.pausedUntil && inFlight < Math.floor(this.window);
  }

  /** Against a quick endpoint the trip to a lane costs more than the call, so a slot takes several at once. */
  handful(): number {
    return Math.max(1, Math.min(LARGEST_HANDFUL, Math.floor(HANDFUL_MS / this.callMs)));
  }

  succeeded(callMs: number): void {
    this.callMs += (callMs - this.callMs) / 8;
    this.window += 1 / this.window;
  }

  /** Calls that were already out are rejected together, so the window halves once for each pause. */
  limited(inFlight: number, now: number, waitMs: number): void {
    if (now >= this.pausedUntil) this.window = Math.max(1, Math.min(this.window, inFlight) / 2);
    this.pausedUntil = Math.max(this.pausedUntil, now + waitMs);
  }
}
