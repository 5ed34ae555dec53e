import { LIMITS, METRICS } from "@flipgate/schema";
import { expect, test, vi } from "vitest";
import { scoreReference } from "./index.ts";

const error = (name: string, cause: string) => ({
  name,
  status: "error",
  reason: expect.stringContaining(cause),
});
const answering = (body: unknown) => async () => body as never;

test("each metric is a check of its own, and a failure says what to compare", async () => {
  const results = await scoreReference("a b c", "c b a", { rouge1: 1, rougeL: 0.5 }, {});
  expect(results).toMatchObject([
    { name: "rouge1", status: "pass", score: 1 },
    { name: "rougeL", status: "fail", score: expect.closeTo(1 / 3) },
  ]);
  expect(results[1]?.reason).toMatch(/0\.333, below the minimum of 0\.5.*"a b c".*"c b a"/);
});

test("a score equal to its minimum passes despite rounding", async () => {
  const [result] = await scoreReference("a", "a b c d e f g h i", { rouge1: 0.2 }, {});
  expect(result?.score).toBeLessThan(0.2);
  expect(result?.status).toBe("pass");
});

test("a blank answer scores 0 without a call", async () => {
  const call = vi.fn();
  const minimums = Object.fromEntries(METRICS.map((name) => [name, 0.1]));
  const results = await scoreReference(" \n", "a", minimums, { embed: call, embedTokens: call });
  expect(results).toMatchObject(METRICS.map((name) => ({ name, status: "fail", score: 0 })));
  expect(call).not.toHaveBeenCalled();
});

test.each([undefined, " "])("a reference of %j is an error, even at a minimum of 0", async (reference) => {
  expect(await scoreReference("a", reference, { bleu: 0 }, {})).toEqual([error("bleu", "no `reference`")]);
});

test("embedding metrics take the closest reference, in one call each", async () => {
  const [x, y, special] = ["[1,0,0]", "[0,1,0]", "[0,0,1]"].map((vector) => JSON.parse(vector));
  const embed = vi.fn(answering([x, y, [3, 4, 0]]));
  const embedTokens = answering([[x], [y], [x, y]].map((tokens) => [special, ...tokens, special]));
  const minimums = { similarity: 0.7, bertscore: 0.6 };
  expect(await scoreReference("a", ["b", "", "c"], minimums, { embed, embedTokens })).toMatchObject([
    { name: "similarity", status: "fail", score: expect.closeTo(0.6) },
    { name: "bertscore", status: "pass", score: expect.closeTo(2 / 3) },
  ]);
  expect(embed.mock.calls).toEqual([[["a", "b", "c"]]]);
});

test("a missing or failing service spoils only its own check", async () => {
  const embed = () => Promise.reject(new Error("HTTP 503"));
  expect(await scoreReference("a", "a", { rouge1: 1, similarity: 0, bertscore: 0 }, { embed })).toEqual([
    { name: "rouge1", status: "pass", score: 1 },
    error("similarity", "HTTP 503"),
    error("bertscore", "`token_embeddings`"),
  ]);
});

test.each([
  [null, "one embedding for each"],
  [[[1]], "one embedding for each"],
  [[[1], null], "one embedding for each"],
  [[[1], [Number.NaN]], "finite"],
  [[[1], ["1"]], "finite"],
  [[[1], [1, 2]], "differ in size"],
  [[[1], [0]], "all zeros"],
  [[[], []], "empty"],
])("malformed vectors %j are an error with no score", async (body, cause) => {
  const tokens = body?.map((vector) => vector && [vector, vector, vector]);
  const services = { embed: answering(body), embedTokens: answering(tokens) };
  expect(await scoreReference("a", "b", { similarity: 0, bertscore: 0 }, services)).toEqual([
    error("similarity", cause),
    error("bertscore", cause),
  ]);
});

test("texts past the limits are refused", async () => {
  const long = "a".repeat(LIMITS.scoredBytes + 1);
  const many = new Array(LIMITS.scoredReferences + 1).fill("a");
  for (const [text, reference] of [
    [long, "a"],
    ["a", long],
    ["a", many],
  ] as [string, string | string[]][]) {
    expect(await scoreReference(text, reference, { rougeL: 0 }, {})).toEqual([
      error("rougeL", "over the limit"),
    ]);
  }
});
