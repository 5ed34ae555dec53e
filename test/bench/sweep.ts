import assert from "node:assert/strict";
import type { Client } from "@flipgate/client";
import { race } from "./measure.ts";

/** The seconds that a day's sweep takes, from the request to its alarms. */
export async function timeSweep(
  client: Client,
  project: string,
  day: string,
  count: number,
): Promise<number> {
  let round = 0;
  const { sweep } = await race({
    async sweep() {
      // Other checks each time, or the finished sweep would be given back.
      const expect = { must_cite_sources: true, must_include: ["30 days"], max_words: 200 + round++ };
      await client.putMonitor({ project, body: { expect } });
      const started = performance.now();
      const { status, traces, sampled } = await client.createSweep({
        project,
        query: { wait: true },
        body: { day },
      });
      assert.deepEqual([status, traces, sampled], ["finished", count, 300]);
      return (performance.now() - started) / 1000;
    },
  });
  return sweep;
}
