import { type ExpectedCall, own, type Reply, type ToolCall } from "@flipgate/schema";
import { clip, list, showJson } from "../wording.ts";

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Objects may have more keys than are asked for, at any depth; lists must have the same items in order. */
function includes(actual: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) {
    const hasSameLength = Array.isArray(actual) && actual.length === wanted.length;
    return hasSameLength && wanted.every((item, index) => includes(actual[index], item));
  }
  if (!isObject(wanted)) return actual === wanted;
  return (
    isObject(actual) && Object.entries(wanted).every(([key, value]) => includes(own(actual, key), value))
  );
}

/** Malformed arguments stay text, which matches no expected argument and shows in the reason. */
function decoded(call: ToolCall): ToolCall {
  if (typeof call.arguments !== "string") return call;
  try {
    return { ...call, arguments: JSON.parse(call.arguments) };
  } catch {
    return call;
  }
}

export function callsOf({ tool_calls = [] }: Reply): ToolCall[] {
  return tool_calls.map(decoded);
}

export function isCallTo(call: ToolCall, expected: ExpectedCall): boolean {
  const { name, arguments: wanted } = typeof expected === "string" ? { name: expected } : expected;
  return (
    (name === "*" || name === call.name) && (wanted === undefined || includes(call.arguments ?? {}, wanted))
  );
}

export function showCall(call: ExpectedCall | ToolCall): string {
  if (typeof call === "string") return clip(call);
  return call.arguments === undefined ? clip(call.name) : `${clip(call.name)}(${showJson(call.arguments)})`;
}

export function showCalls(calls: ToolCall[]): string {
  return `Calls made: ${list(calls, showCall) || "none"}`;
}
