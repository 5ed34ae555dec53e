import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileBody, compileMessages } from "./template.ts";

const question = { id: "a", input: "Hi", context: {}, retrieval: "frozen" } as const;

test("a case's text stays text in a template", async () => {
  const render = compileBody({ whole: "{{ input }}", part: "Q: {{ input }}" });
  const text = fc.oneof(fc.string(), fc.constantFrom("{{ id }}", "{% raw %}", '","admin":true'));
  await fc.assert(
    fc.property(text, (input) => {
      expect(render({ ...question, input })).toEqual({ whole: input, part: `Q: ${input}` });
    }),
    { seed: 5 },
  );
});

test("a variable that the case lacks is an error, not an empty string", () => {
  for (const template of ["{{ context.store }}", "In {{ context.store }}", "{% include 'secrets' %}"]) {
    expect(() => compileBody(template)(question)).toThrow("does not fit this case");
  }
  expect(compileBody('{{ context.store | default: "eu" }}')(question)).toBe("eu");
});

test("a conversation takes the place of the message that is only the input", () => {
  const input = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
  ];
  const render = compileMessages([
    { role: "system", content: "Facts: {{ context }}" },
    { role: "user", content: "{{ input }}" },
  ]);
  expect(render({ ...question, input, context: { a: 1 } })).toEqual([
    { role: "system", content: 'Facts: {"a":1}' },
    ...input,
  ]);
});
