import { Trace } from "@flipgate/schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { keyOf } from "./key.ts";
import { Redactor } from "./redactor.ts";

const base = {
  id: "t1",
  time: "2027-01-01T12:00:00Z",
  category: "billing",
  input: "Hi",
  output: { text: "Hello" },
};
const redactor = (...patterns: string[]) => new Redactor({ enabled: true, patterns });

test.each([
  "kim@example.com",
  "+44 20 7946 0958",
  "4111 1111 1111 1111",
  `sk-${"Ab3".repeat(10)}`,
  "ACME-77",
])("%s is left in no field", (secret) => {
  const chunk = { id: secret, text: secret, [secret]: [secret] };
  const reply = {
    text: secret,
    cited_chunk_ids: [secret],
    retrieved_chunk_ids: [secret],
    retrieved_chunks: [chunk],
    finish_reason: secret,
    tool_calls: [{ id: secret, name: secret, arguments: { [secret]: secret } }],
  };
  const turn = { ...reply, commit: secret, stages: { [secret]: reply } };
  const trace = Trace.parse({
    ...base,
    id: secret,
    category: secret,
    model: secret,
    input: [{ role: secret, name: secret, content: [{ type: "text", text: secret }] }],
    context: { chunks: [chunk], deep: [{ [secret]: secret }] },
    output: { ...turn, turns: [turn] },
  });
  const redacted = redactor("ACME-\\d+").trace(trace);
  expect(JSON.stringify(redacted)).not.toContain(secret);
  expect(Trace.safeParse(redacted).success).toBe(true);
  expect(keyOf(redacted.id)).toBe(keyOf(secret));
});

test("a key gives away a value that looks harmless", () => {
  const given = {
    password: "letmein",
    clientSecret: { old: "a" },
    phoneNumber: 5551234567,
    card: 4111111111111111,
    max_tokens: 1234567,
  };
  expect(redactor().value(given)).toEqual({
    password: "<credential>",
    clientSecret: { old: "<credential>" },
    phoneNumber: "<phone>",
    card: "<card>",
    max_tokens: 1234567,
  });
});

test("JSON text stays JSON, hides nothing behind escapes, and is untouched when clean", () => {
  const text = '{"card": 4111111111111111, "to": "kim\\u0040example.com", "note": "Call\\n415-555-0132"}';
  expect(JSON.parse(redactor().text(text))).toEqual({ card: "<card>", to: "<email>", note: "Call\n<phone>" });
  expect(redactor().text('{ "a": 1.0 }')).toBe('{ "a": 1.0 }');
});

test("keys that become the same keep both values, and __proto__ is a key like any other", () => {
  const given = JSON.parse('{"a@example.com": 1, "b@example.com": 2, "__proto__": 3}');
  expect(Object.entries(redactor().value(given))).toEqual([
    ["<email>", 1],
    ["<email> 1", 2],
    ["__proto__", 3],
  ]);
});

test("a broad pattern spares the time, the measurements and the names of fields", () => {
  const output = { text: "Order 2027", latency_ms: 2027, usage: { input_tokens: 2027 } };
  const redacted = redactor("\\d{4}", "text").trace(Trace.parse({ ...base, output }));
  expect(redacted).toEqual({ ...base, output: { ...output, text: "Order <redacted>" } });
});

test("it can be turned off", () => {
  const trace = { ...base, input: "kim@example.com" };
  expect(new Redactor({ enabled: false, patterns: [] }).trace(trace)).toEqual(trace);
});

test("an address is found at any depth of any context", async () => {
  const nest = (path: (string | null)[]) =>
    path.reduce<unknown>((inner, key) => (key === null ? [inner] : { [key]: inner }), "kim@example.com");
  await fc.assert(
    fc.property(
      fc.array(fc.option(fc.string())),
      (path) => !JSON.stringify(redactor().value(nest(path))).includes("kim@"),
    ),
    { seed: 1 },
  );
});
