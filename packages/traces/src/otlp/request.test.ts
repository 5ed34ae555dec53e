import { FlipgateError } from "@flipgate/schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Span } from "../spans/span.ts";
import { decodeRequest } from "./protobuf.ts";
import { splitOtlp } from "./request.ts";

function typed(value: unknown): object {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(typed) } };
  if (typeof value === "object") return { kvlistValue: { values: pairs(value as object) } };
  return typeof value === "number" ? { intValue: String(value) } : { stringValue: value };
}
const pairs = (values: object) =>
  Object.entries(values).map(([key, value]) => ({ key, value: typed(value) }));

function read(attributes: object, more: object = {}) {
  const span = {
    traceId: "AB".repeat(16),
    spanId: "cd".repeat(8),
    startTimeUnixNano: "1798761600000000000",
    attributes: pairs(attributes),
    ...more,
  };
  const [item] = splitOtlp({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] });
  return Span.array().parse(item?.())[0];
}

const asked = [
  { role: "system", content: "Be brief" },
  { role: "user", content: "Hi" },
];

test.each(
  Object.entries({
    "GenAI, structured": {
      "gen_ai.operation.name": "chat",
      "gen_ai.request.model": "m",
      "gen_ai.response.model": "m-1",
      "gen_ai.system_instructions": [{ type: "text", content: "Be brief" }],
      "gen_ai.input.messages": [{ role: "user", parts: [{ type: "text", content: "Hi" }] }],
      "gen_ai.output.messages": [
        {
          role: "assistant",
          parts: [
            { type: "reasoning", content: "Hm" },
            { type: "text", content: "Hello" },
            { type: "tool_call", name: "find", arguments: "{}" },
          ],
        },
      ],
      "gen_ai.usage.input_tokens": 100,
      "gen_ai.usage.cache_read.input_tokens": 90,
      "gen_ai.usage.output_tokens": 5,
    },
    "GenAI, older": {
      "gen_ai.system": "openai",
      "gen_ai.request.model": "m-1",
      "gen_ai.prompt": JSON.stringify(asked),
      "gen_ai.completion.0.content": "Hello",
      "gen_ai.completion.0.tool_calls.0.name": "find",
      "gen_ai.completion.0.tool_calls.0.arguments": "{}",
      "gen_ai.usage.prompt_tokens": 100,
      "gen_ai.usage.completion_tokens": 5,
    },
    OpenInference: {
      "openinference.span.kind": "LLM",
      "llm.model_name": "m-1",
      "input.value": "{}",
      "llm.input_messages.1.message.role": "user",
      "llm.input_messages.1.message.contents.0.message_content.type": "text",
      "llm.input_messages.1.message.contents.0.message_content.text": "Hi",
      "llm.input_messages.0.message.role": "system",
      "llm.input_messages.0.message.content": "Be brief",
      "llm.output_messages.0.message.role": "assistant",
      "llm.output_messages.0.message.content": "Hello",
      "llm.output_messages.0.message.tool_calls.0.tool_call.function.name": "find",
      "llm.output_messages.0.message.tool_calls.0.tool_call.function.arguments": "{}",
      "llm.token_count.prompt": 100,
      "llm.token_count.completion": 5,
    },
    "Vercel AI": {
      "ai.operationId": "ai.generateText",
      "ai.model.id": "m-1",
      "ai.prompt": '{"system":"Be brief","prompt":"Hi"}',
      "ai.response.text": "Hello",
      "ai.response.toolCalls": '[{"toolCallId":"1","toolName":"find","args":"{}"}]',
      "ai.usage.promptTokens": 100,
      "ai.usage.completionTokens": 5,
    },
  }),
)("%s attributes give the same span", (_, attributes) => {
  expect(read(attributes)).toMatchObject({
    trace: "ab".repeat(16),
    start: Date.parse("2027-01-01T00:00:00Z"),
    model: "m-1",
    input: asked,
    output: {
      text: "Hello",
      tool_calls: [{ name: "find", arguments: "{}" }],
      usage: { input_tokens: 100, output_tokens: 5 },
    },
  });
});

test("a model's answer in JSON stays whole, and a chain's answer is taken out of its result", () => {
  const value = { "input.value": '{"question":"Hi"}', "output.value": '{"answer":"Hello"}' };
  expect(read({ "openinference.span.kind": "LLM", ...value })?.output.text).toBe('{"answer":"Hello"}');
  expect(read({ "openinference.span.kind": "CHAIN", ...value })).toMatchObject({
    input: "Hi",
    output: { text: "Hello" },
  });
});

test("messages are also read from an event of the span", () => {
  const events = [{ name: "gen_ai.content.completion", attributes: pairs({ "gen_ai.completion": "Hello" }) }];
  expect(read({ "gen_ai.system": "openai" }, { events })?.output.text).toBe("Hello");
});

test("spans of HTTP, tools and embeddings are passed over", () => {
  for (const attributes of [
    { "http.route": "/" },
    { "ai.operationId": "ai.toolCall" },
    { "gen_ai.operation.name": "embeddings", "gen_ai.request.model": "e" },
  ])
    expect(read(attributes)).toBeUndefined();
});

test("an id that is not hexadecimal is named", () => {
  expect(() => read({ "gen_ai.system": "openai" }, { traceId: "q6urq6urq6urq6urq6urqw==" })).toThrow(
    "traceId: expected 32",
  );
});

test("any bytes decode or are refused, and a message that is cut short is refused", async () => {
  const whole = Buffer.from("0a08120612040a02abcd", "hex");
  expect(decodeRequest(whole)).toEqual({
    resourceSpans: [{ scopeSpans: [{ spans: [{ traceId: "abcd" }] }] }],
  });
  expect(() => decodeRequest(whole.subarray(0, -1))).toThrow("not an OTLP");
  await fc.assert(
    fc.property(fc.uint8Array({ max: 20 }), (bytes) => {
      try {
        return typeof decodeRequest(bytes) === "object";
      } catch (error) {
        return error instanceof FlipgateError;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
