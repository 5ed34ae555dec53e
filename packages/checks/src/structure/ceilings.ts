import { type Check, fail, PASS, unknown } from "../check.ts";

export const maxLatency: Check<"max_latency_ms"> = {
  run({ reply: { latency_ms } }, max) {
    if (latency_ms === undefined) return unknown("The latency is unknown: the output has no latency_ms");
    return latency_ms <= max ? PASS : fail(`Took ${latency_ms} ms; expected at most ${max} ms`);
  },
  ignoresText: true,
};

export const maxCost: Check<"max_cost_usd"> = {
  run({ reply: { cost_usd } }, max) {
    if (cost_usd === undefined)
      return unknown("The cost is unknown: report cost_usd, or give the target prices");
    // A cost is a sum of products, so its last digits are rounding.
    const cost = Number(cost_usd.toPrecision(12));
    return cost <= max ? PASS : fail(`Cost $${cost}; expected at most $${max}`);
  },
  ignoresText: true,
};
