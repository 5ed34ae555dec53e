import * as fc from "fast-check";
import { expect, test } from "vitest";
import { question } from "../questions.fixture.ts";
import { NearIndex } from "./near-index.ts";
import { shingles as hashed } from "./shingles.ts";
import { resemblance, sketch } from "./sketch.ts";

const of = (text) => sketch({ text, frame: 0 }, hashed(text));
const shingles = (text) =>
  new Set(Array.from({ length: text.length }, (_, at) => ` ${text}  `.slice(at, at + 4)));
const jaccard = (a, b) => shingles(a).intersection(shingles(b)).size / shingles(a).union(shingles(b)).size;

test("the estimate stays close to the exact Jaccard similarity, for short and long texts", async () => {
  const words = fc.integer({ min: 1, max: 80 });
  await fc.assert(
    fc.property(fc.nat(1e6), words, words, (seed, shared, own) => {
      const [a, b] = [1, 2].map((side) => `${question(seed, shared)} ${question(seed + side, own)}`);
      expect(Math.abs(resemblance(of(a).bins, of(b).bins, 0) - jaccard(a, b))).toBeLessThan(0.12);
    }),
    { seed: 1 },
  );
});

test("finds the original of each lightly edited question among thousands, and nothing for a new one", () => {
  const index = new NearIndex(3000);
  for (let seed = 0; seed < 3000; seed++) index.add(of(question(seed)), seed);
  for (let seed = 0; seed < 300; seed++) {
    expect(index.closest(of(`so ${question(seed).slice(1)}`))).toMatchObject({ value: seed, kind: "near" });
    expect(index.closest(of(question(seed + 5000)))).toBeUndefined();
  }
  expect(index.closest(of(question(0)))).toEqual({ value: 0, kind: "exact", similarity: 1 });
});

test("finds a match inside a crowd that fills every bucket", () => {
  const member = (number) => `${question(1, 30)} ${number}`;
  const index = new NearIndex(2000);
  for (let number = 0; number < 2000; number++) index.add(of(member(number)), number);
  expect(index.closest(of(member(0)))).toMatchObject({ value: 0, kind: "exact" });
  expect(index.closest(of(member("x")))?.kind).toBe("near");
});
