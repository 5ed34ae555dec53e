import { expect, test } from "vitest";
import { check } from "../testing.ts";

test.each([
  [{ max_latency_ms: 100 }, { latency_ms: 100 }, "pass"],
  [{ max_latency_ms: 100 }, { latency_ms: 101 }, "fail"],
  [{ max_latency_ms: 100 }, {}, "error"],
  [{ max_cost_usd: 0.3 }, { cost_usd: 0.1 + 0.2 }, "pass"],
  [{ max_cost_usd: 0 }, { cost_usd: 0.001 }, "fail"],
  [{ max_cost_usd: 1 }, {}, "error"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply)).status).toBe(status);
});
