import type { Case } from "@flipgate/schema";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { diffVersions } from "./diff.ts";

const item = (id: string, fields: Partial<Case> = {}): Case => ({ id, category: "c", input: "", ...fields });

it("names the fields and checks that changed", async () => {
  const before = item("a", {
    context: { store: "eu", n: 1 },
    expect: { max_words: 5, must_include: ["x", "y"] },
  });
  const after = item("a", {
    context: { store: "us", n: 1 },
    expect: { must_include: ["y", "x"] },
    critical: true,
  });
  expect(
    (
      await diffVersions(
        () => [[before]],
        () => [[after]],
      )
    ).edited,
  ).toEqual([{ id: "a", category: "c", fields: ["context.store", "critical", "expect.max_words"] }]);
});

it("finds the same added and removed cases as a set difference", async () => {
  const ids = fc.uniqueArray(fc.constantFrom(..."aBcDeéf")).map((list) => list.sort());
  const pages = (list: string[]) => () => list.map((id) => [item(id)]);
  const property = fc.asyncProperty(ids, ids, async (from, to) => {
    const { added, removed, unchanged } = await diffVersions(pages(from), pages(to));
    expect(added.map(({ id }) => id)).toEqual(to.filter((id) => !from.includes(id)));
    expect(removed.map(({ id }) => id)).toEqual(from.filter((id) => !to.includes(id)));
    expect(unchanged).toBe(to.length - added.length);
  });
  await fc.assert(property, { seed: 1 });
});
