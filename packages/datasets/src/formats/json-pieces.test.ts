import * as fc from "fast-check";
import { expect, it } from "vitest";
import { jsonPieces } from "./json-pieces.ts";

const parsed = (text: string) =>
  [...jsonPieces(Buffer.from(text))].map(({ bytes }) => JSON.parse(bytes.toString()));
const items = fc.array(fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('"],\\', { cases: [1] })), {
  maxLength: 4,
});

it("gives each case, then the rest of the file", async () => {
  const property = fc.property(items, fc.constantFrom(0, 2), (cases, indent) => {
    const same = JSON.parse(JSON.stringify(cases));
    expect(parsed(JSON.stringify(cases, null, indent))).toEqual([...same, []]);
    const file = { category: "cases", other: [1], cases, defaults: { cases: [2] } };
    expect(parsed(JSON.stringify(file, null, indent))).toEqual([...same, { ...file, cases: [] }]);
  });
  await fc.assert(property, { seed: 1 });
});

it("lets no damage through that JSON.parse would refuse", () => {
  const fails = (parse: () => unknown) => {
    try {
      parse();
      return false;
    } catch {
      return true;
    }
  };
  const text = JSON.stringify({
    category: "c",
    cases: [{ input: 'a"]', tags: ["x", "y"] }, {}],
    defaults: {},
  });
  for (let at = 1; at < text.length; at++) {
    const edits = ["", ...',[]{}"'].flatMap((put) =>
      [0, 1].map((cut) => text.slice(0, at) + put + text.slice(at + cut)),
    );
    for (const damaged of [text.slice(0, at), ...edits]) {
      expect(
        fails(() => parsed(damaged)),
        damaged,
      ).toBe(fails(() => JSON.parse(damaged)));
    }
  }
});
