import { plural } from "@flipgate/schema/wording";
import { type Check, fail, PASS, type Subject } from "../check.ts";
import { isWithin, quantityProblems, showQuantity } from "../quantity.ts";
import { list } from "../wording.ts";
import { callsOf, isCallTo, showCall, showCalls } from "./calls.ts";

function answersWithCalls({ reply }: Subject, expected: unknown[]): boolean {
  return expected.length > 0 && Boolean(reply.tool_calls?.length);
}

export const mustCallTools: Check<"must_call_tools"> = {
  run({ reply }, expected) {
    const calls = callsOf(reply);
    const unmet = expected.flatMap((wanted) => {
      const times = (typeof wanted === "string" ? undefined : wanted.times) ?? { min: 1 };
      const count = calls.filter((call) => isCallTo(call, wanted)).length;
      if (isWithin(count, times)) return [];
      return `${showCall(wanted)} was called ${plural(count, "time")}, expected ${showQuantity(times)}`;
    });
    return unmet.length === 0 ? PASS : fail(`${list(unmet, String, "; ")}. ${showCalls(calls)}`);
  },
  validate: (expected) =>
    expected.flatMap((one) => (typeof one === "string" ? [] : quantityProblems(one.times))),
  allowsBlank: answersWithCalls,
  ignoresText: true,
};

export const mustNotCallTools: Check<"must_not_call_tools"> = {
  run({ reply }, forbidden) {
    const made = callsOf(reply).filter((call) => forbidden.some((one) => isCallTo(call, one)));
    return made.length === 0 ? PASS : fail(`Called ${list(made, showCall)}`);
  },
  ignoresText: true,
};

export const toolOrder: Check<"tool_order"> = {
  run({ reply }, order) {
    const calls = callsOf(reply);
    let reached = 0;
    for (const call of calls) {
      const next = order[reached];
      if (next && isCallTo(call, next)) reached++;
    }
    const [previous, missing] = [order[reached - 1], order[reached]];
    if (!missing) return PASS;
    const after = previous ? ` after ${showCall(previous)}` : "";
    return fail(`${showCall(missing)} was not called${after}. ${showCalls(calls)}`);
  },
  allowsBlank: answersWithCalls,
  ignoresText: true,
};
