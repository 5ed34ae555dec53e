import { expect, test } from "vitest";
import { bertScore, cosineSimilarity } from "./embeddings.ts";

const SPECIAL = [0, 0, 1];
const X = [2, 0, 0];
const Y = [0, 3, 0];
const text = (...tokens: number[][]) => [SPECIAL, ...tokens, SPECIAL];

test("similarity ignores length, and is never negative", () => {
  expect(cosineSimilarity([3, 4], [8, 6])).toBeCloseTo(0.96, 12);
  expect(cosineSimilarity([1, 0], [-1, 0])).toBe(0);
});

test("BERTScore is the F1 of each token's best match", () => {
  expect(bertScore(text(X), text(X, Y))).toBeCloseTo(2 / 3, 12);
});

test("special tokens earn nothing, but can be matched", () => {
  expect(bertScore(text(X), text(Y))).toBe(0);
  expect(bertScore(text(), text(Y))).toBe(0);
  expect(bertScore(text(X, SPECIAL), text(X))).toBe(1);
});

test("BERTScore refuses pooled vectors and very long texts", () => {
  expect(() => bertScore([X], [X])).toThrow("a vector for each token");
  expect(() => bertScore(new Array(2049).fill(X), text(X))).toThrow("at most 2048");
});
