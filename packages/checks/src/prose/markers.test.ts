import { expect, test } from "vitest";
import { findMarkers } from "./markers.ts";
import { Prose } from "./prose.ts";

const known = new Set(["returns-2", "1", "2", "3"]);

test.each([
  ["See [returns-2].", ["returns-2"]],
  ["See [1, 2; made-up]", ["1", "2", "made-up"]],
  ["See [1][2] and [1 2]", ["1", "2", "1", "2"]],
  ["See [1-3]", ["1", "2", "3"]],
  ["See [^1], 【2】 and [source: 3]", ["1", "2", "3"]],
  ["See [returns-2, page 4]", ["returns-2"]],
  ["A [returns-2](https://example.com) link and ![1](a.png)", []],
  ["A [guide][ref]\n\n[ref]: https://example.com", []],
  ["- [x] done\n- [ ] open", []],
  ["Use `rows[1]`\n```\nrows[2]\n```", []],
  ["Dear [your name], teh [sic] […]", []],
])("%j cites %j", (text, ids) => {
  expect(findMarkers(new Prose(text), known).flatMap((marker) => marker.ids)).toEqual(ids);
});

test("where ids are phrases, an unknown phrase is a citation too", () => {
  const markers = findMarkers(new Prose("[Policy 1] [Policy 9]"), new Set(["Policy 1"]));
  expect(markers.map(({ ids }) => ids)).toEqual([["Policy 1"], ["Policy 9"]]);
});
